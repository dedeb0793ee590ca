load("//tools/rules:cc.bzl", "handout_files", "tool_package", "tool_test")

tool_package(
    name = "explain",
    visibility = ["//tools:engine_and_above"],
    deps = ["//tools/engine/model"],
)

tool_test(
    name = "explain_test",
    srcs = ["explain_test.cpp"],
    deps = [
        ":explain",
        "//tools/engine/process",
        "//tools/formats/libraries:rapidcheck",
    ],
)

handout_files()
