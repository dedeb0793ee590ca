load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools/rules:cc.bzl", "COPTS", "tool_binary", "tool_test")
load("//tools/rules:exercise.bzl", "exercise")

exercise(
    name = "yahtzee_bot",
    data = [":table"],
    pages = ["//docs:yahtzee_bot.md"],
    referee = glob(["referee/**"]),
    rubric = "exercise.yaml",
    solution = "//solutions/yahtzee_bot:files",
    starter = "//starter/yahtzee_bot:files",
    suite = ["hidden_tests.cpp"],
    deps = [":best_play"],
)

cc_library(
    name = "best_play",
    srcs = ["best_play.cpp"],
    hdrs = [
        "best_play.h",
        "referee/scoring.h",
    ],
    copts = COPTS + ["-O2"],
)

tool_binary(
    name = "write_table",
    srcs = ["write_table.cpp"],
    deps = [":best_play"],
)

genrule(
    name = "table",
    srcs = [":write_table"],  # Not a tool, which would be compiled a second time.
    outs = ["table.bin"],
    cmd = "$(location :write_table) >$@",
)

tool_test(
    name = "best_play_test",
    size = "small",
    srcs = ["best_play_test.cpp"],
    data = [":table"],
    deps = [
        ":best_play",
        "//tools/engine/base",
    ],
)
