load("//tools/rules:cc.bzl", "tool_binary", "tool_library", "tool_test")

tool_library(
    name = "mutants",
    srcs = ["mutants.cpp"],
    hdrs = ["mutants.h"],
    deps = ["//tools/engine/base"],
)

tool_binary(
    name = "mutate",
    srcs = ["main.cpp"],
    data = ["//:parlor"],  # For the built-in exercises.
    deps = [
        ":mutants",
        "//tools/grader",
    ],
)

tool_test(
    name = "mutants_test",
    srcs = ["mutants_test.cpp"],
    deps = [":mutants"],
)
