load("//tools/rules:cc.bzl", "tool_package", "tool_test")

tool_package(
    name = "sandbox",
    visibility = ["//tools/grader:__pkg__"],
    deps = [
        "//tools/engine/process",
        "//tools/formats/libraries:seccomp",
    ],
)

tool_test(
    name = "sandbox_test",
    srcs = ["sandbox_test.cpp"],
    data = ["testdata/intruder.c"],
    tags = ["no-sandbox"],
    deps = [":sandbox"],
)
