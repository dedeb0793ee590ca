load("//tools/rules:cc.bzl", "handout_files", "tool_package", "tool_test")

tool_package(
    name = "suite",
    visibility = ["//visibility:public"],
    deps = [
        "//tools/dialogue",
        "//tools/engine/compile",
        "//tools/engine/explain",
        "//tools/engine/inspect:verdict",
        "@googletest//:gtest",
    ],
)

alias(
    name = "main",
    actual = ":suite",
    visibility = ["//visibility:public"],
)

tool_test(
    name = "compare_test",
    srcs = ["compare_test.cpp"],
    deps = [
        ":suite",
        "//tools/formats/libraries:rapidcheck",
    ],
)

handout_files()
