"""The rules that a starter's BUILD file uses."""

load("@libclang//:defs.bzl", "HAVE_LIBCLANG")
load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")
load(":cc.bzl", "COPTS")
load(":plan.bzl", "PLAN")

_FLAGS = {"conlyopts": PLAN["CFlags"], "cxxopts": PLAN["CppFlags"]}

_VISIBLE_MAIN = Label("//tools/student:visible_main")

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
        copts = PLAN["Warnings"] + ["-g"] + PLAN["Sanitizers"],
        linkopts = PLAN["Sanitizers"] + PLAN["SanitizerLinkFlags"] + PLAN["LinkFlags"],
        linkstatic = True,
        deps = deps + [Label("//tools/student:sanitizer_options")],
        **(_FLAGS | arguments)
    )

def game(name, srcs, deps = [], hdrs = [], **arguments):
    """Makes :name, to play, and :name_under_test, whose clocks and chance are fixed.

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
    cc_binary(name = name + "_under_test", deps = [name + "_code", Label("//tools/engine/runtime:shim")])

def _left_out_of_wildcards():
    return ["manual"] if native.package_name().startswith("starter/") else []

def _folder():
    # A name with a colon is no label. Windows leaves such files behind in WSL.
    return [name for name in native.glob(["**"], exclude = [".git/**"]) if ":" not in name]

def _manifest():
    """A handout has the file. In Parlor's own checkout exercise() makes it."""
    name = native.package_name().split("/")[-1]
    return (native.glob([".manifest"], allow_empty = True) or ["//tests/{0}:{0}_manifest".format(name)])[0]

def _environment():
    return {
        "PARLOR_MANIFEST": "$(rootpath {})".format(_manifest()),
        "PARLOR_PACKAGE": native.package_name(),
    }

def _suite(name, srcs, deps, args = []):
    """Tests that build the student's code themselves, as grading does, so they always compile."""
    cc_test(
        name = name,
        srcs = srcs,
        args = args,
        copts = COPTS,
        data = depset(_folder() + [_manifest()]).to_list(),
        env = _environment(),
        deps = deps + [_VISIBLE_MAIN],
        tags = _left_out_of_wildcards() + ["suite"],
        visibility = _own_hidden_tests(),
    )

def visible_test(name, srcs, deps = [], plays = None):
    """A GoogleTest program. A starter's fails at first, so Parlor's `test //...` leaves it out.

    Grading does not run these; for tests that it does, see student_tools().

    Args:
      name: the target.
      srcs: its sources.
      deps: the libraries that it tests.
      plays: the game() that play() starts in it.
    """
    if plays:
        _suite(name, srcs, deps, args = ["--plays=" + plays])
        return
    cc_test(
        name = name,
        size = "small",
        srcs = srcs,
        copts = PLAN["Warnings"] + ["-Wno-missing-field-initializers", "-g"],
        deps = deps + [Label("@googletest//:gtest_main")],
        tags = _left_out_of_wildcards(),
        visibility = _own_hidden_tests(),
        **_FLAGS
    )

def _tests():
    return [rule for rule in native.existing_rules().values() if rule["kind"] == "cc_test"]

def _add_referee(name):
    """Makes :referee and :NAME_test from the folder referee/. Returns whether there is one."""
    sources = native.glob(["referee/*.cpp"], allow_empty = True)
    if not sources or native.existing_rule("referee"):
        return False
    tests = native.glob(["referee/*_tests.cpp"], allow_empty = True)
    common = dict(alwayslink = True, linkstatic = True, visibility = _own_hidden_tests())
    cc_library(
        name = "referee_parts",
        srcs = [source for source in sources if source not in tests],
        hdrs = native.glob(["referee/*.h"], allow_empty = True),
        copts = COPTS + ["-O1"],
        deps = [Label("//tools/suite")],
        **common
    )
    cc_library(name = "referee", srcs = tests, copts = COPTS, deps = [":referee_parts"], **common)
    _suite(name + "_test", [], [":referee"])
    return True

def _suites_to_check(has_referee):
    """The programs that `check` runs, each with its arguments."""
    suites = {test["name"]: list(test["args"]) for test in _tests() if "suite" in test["tags"]}
    suites = suites or {str(Label("//tools/student:generic_suite")): []}
    for test in _tests():
        if not has_referee and "suite" not in test["tags"]:
            suites.values()[0].append("--own=" + test["srcs"][0].lstrip(":"))
    return suites

def student_tools(name):
    """Comes last in the BUILD file. Makes :check, :submit, :NAME_play, :tests and :files (the whole folder).

    The files referee/*_tests.cpp are the visible tests, written against suite.h. They become :referee,
    which the exercise's hidden suite depends on, so that grading runs them too.

    Args:
      name: the exercise.
    """
    suites = _suites_to_check(_add_referee(name))
    native.test_suite(
        name = "tests",
        tests = [test["name"] for test in _tests()],
        tags = _left_out_of_wildcards(),
        visibility = ["//:__pkg__"],
    )
    native.filegroup(
        name = "files",
        srcs = _folder(),
        visibility = ["//tests/{}:__pkg__".format(name), "//tests/end_to_end:__pkg__"],
    )

    # No tool is built from the student's code, so all start even when that does not compile.
    inspect = [Label("//tools/inspect")] if HAVE_LIBCLANG else []
    cc_binary(
        name = "check",
        testonly = True,
        args = ["check"],
        data = [_manifest()] + suites.keys() + inspect,
        env = _environment() | {
            "PARLOR_INSPECT": "".join(["$(rootpath {})".format(it) for it in inspect]),
            "PARLOR_SUITES": ";".join([
                " ".join(["$(rootpath {})".format(suite)] + arguments)
                for suite, arguments in suites.items()
            ]),
        },
        deps = [Label("//tools/student:main")],
    )
    for target, command in {"submit": "submit", name + "_play": "play"}.items():
        cc_binary(
            name = target,
            args = [command],
            data = [_manifest()],
            env = _environment(),
            deps = [Label("//tools/student:main")],
        )
