load("//tools/rules:cc.bzl", "tool_binary")

tool_binary(
    name = "benchmark",
    srcs = ["main.cpp"],
    data = glob(["testdata/*"]) + ["//:parlor"],
    deps = [
        "//tools/course/results",
        "//tools/engine/process",
    ],
)
