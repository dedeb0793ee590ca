"""The rules that a starter's BUILD file uses. A handout has this file unchanged."""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")

# How students' code is built. The engine gets the same as plan.h.
PLAN = {
    # What a rubric has unless it says otherwise.
    "CFlags": ["-std=gnu17"],
    "CppFlags": ["-std=c++20"],
    "LinkFlags": ["-lm"],
    "Warnings": ["-Wall", "-Wextra"],
    # With these a wrong index or pointer stops the program at once, and the report names the line.
    "Sanitizers": [
        "-fsanitize=address,bounds,null,return,integer-divide-by-zero",
        "-fno-sanitize-recover=all",
        "-D_GLIBCXX_ASSERTIONS",
    ],
    # g++ 12's sanitizers clash with the addresses that new kernels give to a PIE.
    "SanitizerLinkFlags": ["-no-pie"],
    # Of two sources that differ only in these endings, the earlier takes the place of the later.
    "SourceEndings": [".c", ".cc", ".cxx", ".cpp"],
}

_FLAGS = {"conlyopts": PLAN["CFlags"], "cxxopts": PLAN["CppFlags"]}

def _as_written(source):
    """The file that stands for `source`: a student's nim.c takes the place of nim.cpp."""
    stem, dot, ending = source.rpartition(".")
    if ":" in source or dot + ending not in PLAN["SourceEndings"]:
        return source
    for twin in [stem + it for it in PLAN["SourceEndings"]]:
        if native.glob([twin], allow_empty = True):
            return twin
    return source

def _own_hidden_tests():
    return ["//tests/{}:__pkg__".format(native.package_name().partition("/")[2])]

def _left_out_of_wildcards():
    """A starter's tests fail at first, so Parlor's own `test //...` leaves them out. A lesson has its own proof."""
    return ["manual"] if native.package_name().startswith(("starter/", "solutions/lessons/")) else []

def _program_tags():
    """A lesson's starter may not even compile."""
    return ["manual"] if native.package_name().startswith("starter/lessons/") else []

def library(name, srcs = [], deps = [], hdrs = [], linkopts = PLAN["LinkFlags"], **arguments):
    """A student's code, which a game and its tests may share. It is built with the sanitizers.

    Args:
      name: the target.
      srcs: its sources.
      deps: the libraries that it uses.
      hdrs: its headers.
      linkopts: flags for the linker.
      **arguments: passed to cc_library.
    """
    sources = depset([_as_written(source) for source in srcs]).to_list()
    cc_library(
        name = name,
        srcs = sources,
        hdrs = hdrs,
        copts = PLAN["Warnings"] + ["-g"] + PLAN["Sanitizers"],
        linkopts = PLAN["Sanitizers"] + PLAN["SanitizerLinkFlags"] + linkopts,
        linkstatic = True,
        tags = _program_tags(),
        deps = deps + [Label("//tools/rules:sanitizer_options")],
        **(_FLAGS | arguments)
    )

def game(name, srcs, deps = [], hdrs = [], **arguments):
    """A student's program.

    Args:
      name: the target.
      srcs: its sources, one of which has main.
      deps: the libraries that it uses.
      hdrs: its headers. A game with no `deps` may use every header of the folder.
      **arguments: passed to library().
    """
    own = [] if deps else native.glob(["**/*.h", "**/*.hpp", "**/*.hh", "**/*.hxx", "**/*.tpp"], allow_empty = True)
    library(name + "_code", srcs, deps, hdrs = depset(hdrs + own).to_list(), alwayslink = True, **arguments)
    cc_binary(name = name, deps = [name + "_code"], tags = _program_tags(), visibility = _own_hidden_tests())

def visible_test(name, srcs, deps = []):
    """A GoogleTest program among the student's own files.

    Args:
      name: the target.
      srcs: its sources.
      deps: the libraries that it tests.
    """
    cc_test(
        name = name,
        size = "small",
        srcs = srcs,
        args = ["--gtest_brief=1"],
        copts = PLAN["Warnings"] + ["-Wno-missing-field-initializers", "-g"],
        deps = deps + [Label("@googletest//:gtest_main")],
        tags = _left_out_of_wildcards(),
        visibility = _own_hidden_tests(),
        **_FLAGS
    )

def student_tools(name):
    """Comes last in the BUILD file. Makes :check, :play, :hint, :submit, :tests and :files.

    All but :files start the exercise's checker, which the top BUILD file names. It builds the
    student's code itself, as grading does, so it starts even when that code does not compile.

    Args:
      name: the exercise.
    """

    # A name with a colon is no label. Windows leaves such files behind in WSL.
    files = [file for file in native.glob(["**"], exclude = [".git/**"]) if ":" not in file]
    native.filegroup(
        name = "files",
        srcs = files,
        visibility = _own_hidden_tests() + ["//tests/end_to_end:__pkg__"],
    )
    manifest = "//:{}_manifest".format(name)
    checker = {
        "env": {"PARLOR_MANIFEST": "$(rootpath {})".format(manifest), "PARLOR_PACKAGE": native.package_name()},
        "srcs": ["//:{}_checker".format(name)],
    }
    for command in ["check", "hint", "play", "submit"]:
        native.sh_binary(name = command, args = [command], data = [manifest], tags = _left_out_of_wildcards(), **checker)
    native.sh_test(
        name = name + "_test",
        args = ["test"],
        data = [manifest] + files,
        tags = _left_out_of_wildcards() + ["no-sandbox"],  # It keeps compiled files in the workspace.
        **checker
    )
    native.test_suite(
        name = "tests",
        tests = [rule["name"] for rule in native.existing_rules().values() if rule["kind"].endswith("_test")],
        tags = _left_out_of_wildcards(),
        visibility = ["//:__pkg__"],
    )
