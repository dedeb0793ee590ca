load("//tools/rules:cc.bzl", "tool_library")

tool_library(
    name = "report",
    srcs = glob(
        ["*.cpp"],
        exclude = ["*_test.cpp"],
    ),
    hdrs = glob(["*.h"]),
    data = glob(["templates/*"]),
    visibility = [
        "//tools/cli:__pkg__",
        "//tools/grade:__pkg__",
    ],
    deps = [
        "//tools/base",
        "//tools/model",
    ],
)
