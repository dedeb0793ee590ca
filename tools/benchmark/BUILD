load("//tools/rules:cc.bzl", "tool_binary")

tool_binary(
    name = "benchmark",
    srcs = ["main.cpp"],
    data = [
        "testdata/forty_two.c",
        "//:parlor",
    ],
    deps = [
        "//tools/course/results",
        "//tools/engine/process",
    ],
)
