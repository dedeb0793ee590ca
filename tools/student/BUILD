load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools/rules:cc.bzl", "handout_files", "tool_library", "tool_test")

tool_library(
    name = "student",
    srcs = glob(
        ["*.cpp"],
        exclude = [
            "*_test.cpp",
            "main.cpp",
        ],
    ),
    hdrs = glob(["*.h"]),
    linkopts = ["-pthread"],
    visibility = ["//tools/package:__pkg__"],
    deps = [
        "//tools/base",
        "//tools/explain",
        "//tools/inspect:verdict",
        "//tools/process",
    ],
)

tool_library(
    name = "main",
    srcs = ["main.cpp"],
    visibility = ["//visibility:public"],
    deps = [
        ":student",
        "//tools/process",
    ],
)

cc_library(
    name = "sanitizer_options",
    srcs = ["sanitizer_options.c"],
    linkstatic = True,
    visibility = ["//visibility:public"],
    alwayslink = True,
)

tool_test(
    name = "student_test",
    srcs = ["student_test.cpp"],
    deps = [
        ":student",
        "//tools/libraries:rapidcheck",
        "//tools/process",
    ],
)

handout_files()
