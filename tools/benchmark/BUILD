load("//tools/rules:cc.bzl", "tool_binary", "tool_library")

tool_library(
    name = "chromium",
    hdrs = ["chromium.h"],
    visibility = ["//tests/end_to_end:__pkg__"],
    deps = ["//tools/engine/base"],
)

tool_binary(
    name = "benchmark",
    srcs = [
        "main.cpp",
        "measure.cpp",
        "measure.h",
    ],
    data = glob(["testdata/*"]) + ["//:parlor"],
    deps = [
        ":chromium",
        "//tools/course/results",
        "//tools/engine/process",
    ],
)
