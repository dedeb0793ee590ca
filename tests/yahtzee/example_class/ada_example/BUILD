load("//tools/rules:student.bzl", "game", "library", "student_tools", "visible_test")

# The classes, which the game and the tests share. Bazel builds only the files that are listed.
# TODO(card_order): list each .cpp file that you add under srcs, and each .h file under hdrs.
library(
    name = "classes",
    srcs = glob(
        ["*.cpp"],
        exclude = [
            "test*.cpp",
            "yahtzee.cpp",
        ],
    ),
    hdrs = glob(["*.h"]),
)

game(
    name = "yahtzee",
    srcs = ["yahtzee.cpp"],
    deps = [":classes"],
)

visible_test(
    name = "testunfreeze",
    srcs = ["testunfreeze.cpp"],
    deps = [":classes"],
)

visible_test(
    name = "testscoreentry",
    srcs = ["testscoreentry.cpp"],
    deps = [":classes"],
)

student_tools(name = "yahtzee")
