load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools/rules:cc.bzl", "tool_test")
load("//tools/rules:exercise.bzl", "exercise")

exercise(
    name = "forty_two",
    pages = ["//docs:forty_two.md"],
    referee = glob(["referee/**"]),
    rubric = "exercise.yaml",
    solution = "//solutions/forty_two:files",
    starter = "//starter/forty_two:files",
    suite = ["hidden_tests.cpp"],
)

cc_library(
    name = "reference_text",
    textual_hdrs = ["//solutions/forty_two:files"],
)

tool_test(
    name = "odds_test",
    size = "small",
    srcs = ["odds_test.cpp"],
    deps = [
        ":forty_two_referee_parts",
        ":reference_text",
    ],
)

tool_test(
    name = "hints_test",
    srcs = ["hints_test.cpp"],
    tags = ["no-sandbox"],  # The grader has its own, which needs the real users.
    deps = ["//tests/end_to_end:workplace"],
)
