load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools/rules:cc.bzl", "tool_test")
load("//tools/rules:exercise.bzl", "exercise")

exercise(
    name = "forty_two",
    pages = ["//docs:forty_two.md"],
    rubric = "exercise.yaml",
    solution = "//solutions/forty_two:files",
    starter = "//starter/forty_two:files",
    suite = ["hidden_tests.cpp"],
    deps = ["//starter/forty_two:referee"],
)

cc_library(
    name = "reference_text",
    textual_hdrs = ["//solutions/forty_two:files"],
)

tool_test(
    name = "odds_test",
    size = "small",
    srcs = ["odds_test.cpp"],
    deps = [":reference_text"],
)
