"""The C++ rules of tools/, with the compiler flags set once."""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")

COPTS = ["-std=c++20", "-Wall", "-Wextra", "-Wno-missing-field-initializers"]

def tool_library(name, copts = [], **arguments):
    """A cc_library. -O1 is most of the speed of -O2 for half its compile time."""
    cc_library(name = name, copts = COPTS + ["-O1"] + copts, linkstatic = True, **arguments)

def tool_binary(name, copts = [], **arguments):
    """A cc_binary."""
    cc_binary(name = name, copts = COPTS + copts, **arguments)

def tool_test(name, srcs, deps = [], size = "medium", **arguments):
    """A GoogleTest cc_test. A handout has the BUILD files of tools/ but not their tests.

    Args:
      name: the target.
      srcs: its sources; where they are absent no target is made.
      deps: what it needs besides GoogleTest.
      size: as for cc_test.
      **arguments: passed to cc_test.
    """
    if native.glob(srcs, allow_empty = True):
        deps = deps + [Label("@googletest//:gtest_main")]
        cc_test(name = name, srcs = srcs, deps = deps, copts = COPTS, size = size, **arguments)

def handout_files(name = "handout_files"):
    """Offers the package's files, all but its tests, to the handout."""
    native.filegroup(
        name = name,
        srcs = native.glob(["**"], exclude = ["*_test.*", "testdata/**", "exercise.bzl", "assemble.sh"]),
        visibility = [Label("//tools/package:__pkg__")],
    )

def tool_package(name, deps, visibility, **arguments):
    """The usual package: one library of all its sources and headers, but for tests and mains.

    Args:
      name: the library.
      deps: the libraries that it uses.
      visibility: who may use it; see the package groups of //tools.
      **arguments: passed to cc_library.
    """
    others = ["*_test.*", "main.cpp", "*_main.cpp"]
    tool_library(
        name = name,
        srcs = native.glob(["*.cpp"], exclude = others),
        hdrs = native.glob(["*.h"], exclude = others),
        deps = deps,
        visibility = visibility,
        **arguments
    )

def header(name, out, lines):
    """Writes the header `out`, which holds `lines`."""
    native.genrule(
        name = name,
        outs = [out],
        cmd = "cat >$@ <<'END'\n#pragma once\n{}\nEND".format("\n".join(lines)),
    )

def moved_library(name, headers):
    """Keeps the paths that a library had before it moved to tools/engine.

    Args:
      name: the library.
      headers: those of its headers that suites may include.
    """
    for file in headers:
        header(file + "_forwarded", file, ['#include "tools/engine/{}/{}"'.format(name, file)])
    cc_library(
        name = name,
        hdrs = headers,
        deps = [Label("//tools/engine/" + name)],
        visibility = ["//visibility:public"],
    )
