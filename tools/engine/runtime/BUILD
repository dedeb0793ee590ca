load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools/rules:cc.bzl", "handout_files")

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

handout_files()
