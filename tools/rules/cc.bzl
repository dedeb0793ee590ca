"""The C++ rules of tools/ and tests/, with the compiler flags set once."""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")
load(":unit.bzl", "as_one_unit")

# -Og compiles as quickly as -O0, and its code is nearly as quick as that of -O1.
# g++ 14 takes any reference that a function returns for dangling, if an argument is a temporary.
COPTS = ["-std=c++20", "-Og", "-Wall", "-Wextra", "-Wno-dangling-reference", "-Wno-missing-field-initializers"]

# g++ is a twelfth quicker if it collects no garbage in its first 512 MB.
COPTS.append("--param=ggc-min-heapsize=524288")

def tool_library(name, srcs = [], **arguments):
    """A cc_library."""
    cc_library(name = name, srcs = as_one_unit(name, srcs), copts = COPTS, linkstatic = True, **arguments)

def tool_binary(name, srcs = [], **arguments):
    """A cc_binary."""
    cc_binary(name = name, srcs = as_one_unit(name, srcs), copts = COPTS, **arguments)

def tool_test(name, srcs, deps = [], size = "medium", **arguments):
    """A GoogleTest cc_test."""
    deps = deps + [Label("@googletest//:gtest_main")]
    cc_test(name = name, srcs = as_one_unit(name, srcs), deps = deps, copts = COPTS, size = size, **arguments)

def tool_package(name, deps, visibility, test = {}, without = [], **arguments):
    """The usual package: :name_test of its *_test files, and :name of all the rest but for mains.

    Args:
      name: the library.
      deps: the libraries that it uses.
      visibility: who may use it; see the package groups of //tools.
      test: passed to cc_test.
      without: files that belong to another library.
      **arguments: passed to cc_library.
    """
    others = ["*_test.*", "main.cpp", "*_main.cpp"] + without
    tool_library(
        name = name,
        srcs = native.glob(["*.cpp"], exclude = others),
        hdrs = native.glob(["*.h"], exclude = others) + arguments.pop("hdrs", []),
        deps = deps,
        visibility = visibility,
        **arguments
    )
    tests = native.glob(["*_test.cpp", "*_test.h"], allow_empty = True)
    if tests:
        tool_test(name + "_test", tests, [name, Label("//tools/formats/libraries:rapidcheck")], **test)

def header(name, out, lines):
    """Writes the header `out`, which holds `lines`."""
    native.genrule(
        name = name,
        outs = [out],
        cmd = "cat >$@ <<'END'\n#pragma once\n{}\nEND".format("\n".join(lines)),
    )
