"""The rules that a starter's BUILD file uses."""

load("@libclang//:defs.bzl", "HAVE_LIBCLANG")
load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")

# With these a wrong index or pointer stops the program at once, and the report names the line.
_SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

_FLAGS = {
    "conlyopts": ["-std=gnu17"],
    "cxxopts": ["-std=c++20", "-D_GLIBCXX_ASSERTIONS"],
}

_WARNINGS = ["-Wall", "-Wextra"]

def _as_written(source):
    """The file that stands for `source`: a student's nim.c takes the place of nim.cpp."""
    if source.endswith(".cpp") and ":" not in source:
        twins = native.glob([source.removesuffix("cpp") + end for end in ["c", "cc", "cxx"]], allow_empty = True)
        if twins:
            return twins[0]
    return source

def _own_hidden_tests():
    return ["//tests/{}:__pkg__".format(native.package_name().split("/")[-1])]

def library(name, srcs = [], deps = [], hdrs = [], **arguments):
    """A student's code, which a game and its tests may share. It is built with the sanitizers.

    Args:
      name: the target.
      srcs: its sources.
      deps: the libraries that it uses.
      hdrs: its headers.
      **arguments: passed to cc_library.
    """
    sources = depset([_as_written(source) for source in srcs]).to_list()
    cc_library(
        name = name,
        srcs = sources,
        hdrs = hdrs,
        data = depset(sources + hdrs).to_list(),  # So that a test can quote the line of a crash.
        copts = _WARNINGS + ["-g"] + _SANITIZERS,
        # g++ 12's AddressSanitizer clashes with the addresses that new kernels give to a PIE.
        linkopts = _SANITIZERS + ["-no-pie", "-lm"],
        linkstatic = True,
        deps = deps + [Label("//tools/student:sanitizer_options")],
        **(_FLAGS | arguments)
    )

def game(name, srcs, deps = [], hdrs = [], **arguments):
    """Makes :name, to play, and :name_under_test, whose clocks and chance the tests control.

    Args:
      name: the target.
      srcs: its sources, one of which has main.
      deps: the libraries that it uses.
      hdrs: its headers. A game with no `deps` may use every header of the folder.
      **arguments: passed to cc_library.
    """
    own = [] if deps else native.glob(["*.h", "*.hpp", "*.hh", "*.hxx"], allow_empty = True)
    library(name + "_code", srcs, deps, hdrs = depset(hdrs + own).to_list(), alwayslink = True, **arguments)
    cc_binary(name = name, deps = [name + "_code"], visibility = _own_hidden_tests())
    cc_binary(name = name + "_under_test", deps = [name + "_code", Label("//tools/runtime:shim")])

def _left_out_of_wildcards():
    return ["manual"] if native.package_name().startswith("starter/") else []

def visible_test(name, srcs, deps = [], plays = None):
    """A GoogleTest program. A starter's fails at first, so Parlor's `test //...` leaves it out.

    Args:
      name: the target.
      srcs: its sources.
      deps: the libraries that it tests.
      plays: the game() that play() starts in it.
    """
    program = [plays + "_under_test"] if plays else []
    cc_test(
        name = name,
        size = "medium" if plays else "small",
        srcs = srcs,
        copts = _WARNINGS + ["-Wno-missing-field-initializers"] + ([] if plays else ["-g"]),
        data = program,
        env = {"PARLOR_GAME": "$(rootpath {})".format(program[0])} if plays else {},
        deps = deps + [Label("//tools/dialogue:visible") if plays else Label("@googletest//:gtest_main")],
        tags = _left_out_of_wildcards(),
        visibility = _own_hidden_tests(),
        **_FLAGS
    )

def student_tools(name):
    """Comes last in the BUILD file. Makes :check, :submit, :tests and :files (the whole folder).

    Args:
      name: the exercise.
    """
    tests = [rule for rule in native.existing_rules().values() if rule["kind"] == "cc_test"]
    native.test_suite(
        name = "tests",
        tests = [test["name"] for test in tests],
        tags = _left_out_of_wildcards(),
        visibility = ["//:__pkg__"],
    )
    native.filegroup(
        name = "files",
        srcs = native.glob(["**"], exclude = [".git/**"]),
        visibility = ["//tests/{}:__pkg__".format(name), "//tests/end_to_end:__pkg__"],
    )

    # Neither tool depends on the student's code, so both start even when that does not compile.
    inspect = [Label("//tools/inspect")] if HAVE_LIBCLANG else []
    for tool, data in {"check": inspect, "submit": []}.items():
        cc_binary(
            name = tool,
            args = [tool],
            data = data,
            env = {
                "PARLOR_EXERCISE": name,
                "PARLOR_INSPECT": "$(rootpath {})".format(data[0]) if data else "",
                "PARLOR_PACKAGE": native.package_name(),
                # Each test, and after a colon the game that it plays.
                "PARLOR_TESTS": " ".join([test["name"] + "".join(test["data"]) for test in tests]),
            },
            deps = [Label("//tools/student:main")],
        )
