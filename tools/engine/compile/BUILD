load("//tools/rules:cc.bzl", "handout_files", "tool_package", "tool_test")

tool_package(
    name = "compile",
    data = ["//tools/engine/runtime:sources"],
    visibility = ["//tools:engine_and_above"],
    deps = ["//tools/engine/model"],
)

tool_test(
    name = "compile_test",
    srcs = ["compile_test.cpp"],
    deps = [
        ":compile",
        "//tools/formats/libraries:rapidcheck",
    ],
)

handout_files()
