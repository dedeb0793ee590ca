load("//tools/rules:cc.bzl", "tool_binary", "tool_library", "tool_package")

tool_package(
    name = "grader",
    data = [
        ":generic_suite",
        "//tools/inspect",
    ],
    visibility = ["//tools:commands"],
    deps = [
        "//tools/engine/compile",
        "//tools/formats",
        "//tools/grader/sandbox",
    ],
)

# What exercise() links a hidden suite with.
tool_library(
    name = "suite_main",
    srcs = ["suite_main.cpp"],
    visibility = ["//visibility:public"],
    deps = [
        "//tools/grader/questions",
        "//tools/grader/sandbox",
        "//tools/suite",
    ],
)

# The suite of an exercise whose rubric declares all its tests.
tool_binary(
    name = "generic_suite",
    deps = [":suite_main"],
)

sh_test(
    name = "source_checks_test",
    srcs = ["source_checks_test.sh"],
    args = ["$(rootpath //:parlor)"],
    data = ["//:parlor"],
)
