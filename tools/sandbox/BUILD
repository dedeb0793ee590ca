load("//tools/rules:cc.bzl", "tool_library", "tool_test")

tool_library(
    name = "sandbox",
    srcs = [
        "landlock.cpp",
        "landlock.h",
        "sandbox.cpp",
        "system_calls.cpp",
        "system_calls.h",
    ],
    hdrs = ["sandbox.h"],
    visibility = [
        "//tools/compile:__pkg__",
        "//tools/grade:__pkg__",
    ],
    deps = [
        "//tools/libraries:seccomp",
        "//tools/process",
    ],
)

tool_test(
    name = "sandbox_test",
    srcs = ["sandbox_test.cpp"],
    data = ["testdata/intruder.c"],
    tags = ["no-sandbox"],
    deps = [":sandbox"],
)
