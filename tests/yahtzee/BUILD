load("//tools/rules:cc.bzl", "tool_library", "tool_test")
load("//tools/rules:exercise.bzl", "exercise")

exercise(
    name = "yahtzee",
    data = glob(["testdata/*"]),
    pages = ["//docs:yahtzee.md"],
    rubric = "exercise.yaml",
    solution = "//solutions/yahtzee:files",
    starter = "//starter/yahtzee:files",
    suite = [
        "card_tasks.cpp",
        "class_tasks.cpp",
        "classes.cpp",
        "classes.h",
        "file_tasks.cpp",
        "game.cpp",
        "game.h",
        "input_tasks.cpp",
    ],
    deps = [":readers"],
)

# The parts of the suite that run no student code.
tool_library(
    name = "readers",
    srcs = [
        "build_file.cpp",
        "readme.cpp",
        "rules.cpp",
        "screen.cpp",
    ],
    hdrs = [
        "build_file.h",
        "readme.h",
        "rules.h",
        "screen.h",
    ],
    deps = ["//tools/base"],
)

tool_test(
    name = "readers_test",
    size = "small",
    srcs = ["readers_test.cpp"],
    deps = [
        ":readers",
        "//tools/libraries:rapidcheck",
    ],
)

STARTER_PROGRAMS = [
    "//starter/yahtzee:testunfreeze",
    "//starter/yahtzee:testscoreentry",
    "//starter/yahtzee",
]

sh_test(
    name = "starter_test",
    size = "small",
    srcs = ["starter_test.sh"],
    args = ["$(rootpath {})".format(program) for program in STARTER_PROGRAMS],
    data = STARTER_PROGRAMS,
)
