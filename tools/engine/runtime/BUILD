load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools/rules:cc.bzl", "handout_files", "tool_library")

# The engine compiles these itself, with the compiler that it has.
filegroup(
    name = "sources",
    srcs = glob([
        "*.c",
        "*.cpp",
        "*.h",
    ]),
    visibility = ["//tools:engine_and_above"],
)

cc_library(
    name = "shim",
    srcs = ["shim.c"],
    copts = [
        "-Wall",
        "-Wextra",
    ],
    linkstatic = True,
    visibility = ["//visibility:public"],
    alwayslink = True,
)

# So that the linters and -Werror see it.
tool_library(
    name = "mains",
    srcs = glob([
        "*.cpp",
        "*.h",
    ]),
    deps = ["@googletest//:gtest"],
)

handout_files()
