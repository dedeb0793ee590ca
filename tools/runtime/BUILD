load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools/rules:cc.bzl", "handout_files", "tool_library")

# The grader compiles these itself, with the compiler that it has.
filegroup(
    name = "sources",
    srcs = [
        "linked_main.cpp",
        "shim.c",
    ],
    visibility = [
        "//tools/compile:__pkg__",
        "//tools/grade:__pkg__",
    ],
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
    name = "linked_main",
    srcs = ["linked_main.cpp"],
    deps = ["@googletest//:gtest"],
)

handout_files()
