load("//tools/rules:cc.bzl", "tool_library", "tool_test")

tool_library(
    name = "compile",
    srcs = glob(
        ["*.cpp"],
        exclude = ["*_test.cpp"],
    ),
    hdrs = glob(["*.h"]),
    data = ["//tools/runtime:sources"],
    visibility = [
        "//tools/grade:__pkg__",
        "//tools/suite:__pkg__",
    ],
    deps = [
        "//tools/model",
        "//tools/sandbox",
    ],
)

tool_test(
    name = "compile_test",
    srcs = ["compile_test.cpp"],
    deps = [
        ":compile",
        "//tools/libraries:rapidcheck",
    ],
)
