load("//tools/rules:cc.bzl", "tool_binary")

tool_binary(
    name = "benchmark",
    srcs = [
        "main.cpp",
        "measure.cpp",
        "measure.h",
    ],
    data = glob(["testdata/*"]) + ["//:parlor"],
    deps = [
        "//tools/course/results",
        "//tools/engine/process",
    ],
)
