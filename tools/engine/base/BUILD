load("//tools/rules:cc.bzl", "handout_files", "tool_package", "tool_test")

tool_package(
    name = "base",
    visibility = ["//tools:engine_and_above"],
    deps = [],
)

tool_test(
    name = "base_test",
    srcs = [
        "base_test.cpp",
        "outline_test.cpp",
        "tokens_test.cpp",
    ],
    deps = [
        ":base",
        "//tools/formats/libraries:rapidcheck",
    ],
)

handout_files()
