load("//tools/rules:cc.bzl", "handout_files", "tool_package", "tool_test")

# Suites may include base and process under either of their paths.
tool_package(
    name = "dialogue",
    visibility = ["//visibility:public"],
    deps = [
        "//tools/base",
        "//tools/process",
    ],
)

alias(
    name = "visible",
    actual = "//tools/student:visible_main",
    visibility = ["//visibility:public"],
)

tool_test(
    name = "dialogue_test",
    srcs = ["dialogue_test.cpp"],
    deps = [
        ":dialogue",
        "//tools/formats/libraries:rapidcheck",
    ],
)

handout_files()
