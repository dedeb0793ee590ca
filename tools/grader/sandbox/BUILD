load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "sandbox",
    test = {
        "data": ["testdata/intruder.c"],
        "tags": ["no-sandbox"],
    },
    visibility = ["//tools/grader:__pkg__"],
    deps = [
        "//tools/engine/process",
        "//tools/formats/libraries:seccomp",
    ],
)
