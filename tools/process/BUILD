load("//tools/rules:cc.bzl", "handout_files", "tool_library")

tool_library(
    name = "process",
    srcs = glob(
        ["*.cpp"],
        exclude = ["*_test.cpp"],
    ),
    hdrs = glob(["*.h"]),
    visibility = [
        "//tests:__subpackages__",
        "//tools:__subpackages__",
    ],
    deps = ["//tools/base"],
)

handout_files()
