load("//tools/rules:cc.bzl", "tool_library", "tool_test")

tool_library(
    name = "model",
    srcs = glob(
        ["*.cpp"],
        exclude = ["*_test.cpp"],
    ),
    hdrs = glob(["*.h"]),
    visibility = [
        "//tests/end_to_end:__pkg__",
        "//tools/benchmark:__pkg__",
        "//tools/cli:__pkg__",
        "//tools/compile:__pkg__",
        "//tools/grade:__pkg__",
        "//tools/intake:__pkg__",
        "//tools/package:__pkg__",
        "//tools/policy:__pkg__",
        "//tools/report:__pkg__",
    ],
    deps = [
        "//tools/base",
        "//tools/inspect:verdict",
        "//tools/libraries:md",
        "//tools/libraries:yaml-cpp",
    ],
)

tool_test(
    name = "model_test",
    srcs = ["model_test.cpp"],
    deps = [
        ":model",
        "//tools/libraries:rapidcheck",
    ],
)
