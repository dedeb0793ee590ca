"""The rules that a starter's BUILD file uses."""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")

_COPTS = ["-std=c++20", "-Wall", "-Wextra", "-g"]

def _copts(srcs):
    return _COPTS[1:] if any([source.endswith(".c") for source in srcs]) else _COPTS

def library(name, srcs = [], **arguments):
    """Code that a game and its tests share."""
    cc_library(name = name, srcs = srcs, copts = _copts(srcs), **arguments)

def game(name, srcs, deps = [], **arguments):
    """Makes :name, to play, and :name_under_test, whose clocks and chance the tests control."""
    library(name = name + "_code", srcs = srcs, deps = deps, alwayslink = True, **arguments)
    cc_binary(name = name, deps = [name + "_code"])
    cc_binary(name = name + "_under_test", deps = [name + "_code", Label("//tools/runtime:shim")])

def visible_test(name, srcs, deps = [], plays = None):
    """A GoogleTest program. A starter's fails at first, so `test //...` leaves it out.

    Args:
      name: the target.
      srcs: its sources.
      deps: the libraries that it tests.
      plays: the game() that play() starts in it.
    """
    program = [plays + "_under_test"] if plays else []
    cc_test(
        name = name,
        size = "small",
        srcs = srcs,
        copts = _COPTS + ["-Wno-missing-field-initializers"],
        data = program,
        env = {"PARLOR_GAME": "$(rootpath {})".format(program[0])} if plays else {},
        deps = deps + [Label("//tools/dialogue:visible") if plays else Label("@googletest//:gtest_main")],
        tags = ["manual"] if native.package_name().startswith("starter/") else [],
    )

def student_tools(name):
    """Comes last in the BUILD file. Makes :files, all that the folder holds.

    Args:
      name: the exercise.
    """
    native.filegroup(
        name = "files",
        srcs = native.glob(["**"]),
        visibility = ["//tests/{}:__pkg__".format(name), "//tests/end_to_end:__pkg__"],
    )
