load("//tools/rules:cc.bzl", "tool_test")
load("//tools/rules:exercise.bzl", "exercise")

exercise(
    name = "yahtzee",
    pages = ["//docs:yahtzee.md"],
    referee = glob(["referee/**"]),
    rubric = "exercise.yaml",
    solution = "//solutions/yahtzee:files",
    starter = "//starter/yahtzee:files",
    suite = ["hidden_tests.cpp"],
)

# The parts of the referee that run no student code.
tool_test(
    name = "readers_test",
    size = "small",
    srcs = [
        "build_file_test.cpp",
        "readers_test.cpp",
    ],
    deps = [
        ":yahtzee_referee_parts",
        "//tools/formats/libraries:rapidcheck",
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
