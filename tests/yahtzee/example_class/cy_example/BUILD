load("//tools/rules:student.bzl", "game", "library", "student_tools", "visible_test")

# The classes, which the game and the tests share. Bazel builds only the files that are listed.
# TODO(card_order): list each .cpp file that you add under srcs, and each .h file under hdrs.
library(
    name = "classes",
    srcs = [
        "aboveline.cpp",
        "chance.cpp",
        "cupofdice.cpp",
        "dicegroup.cpp",
        "die.cpp",
        "fivekind.cpp",
        "fixeddice.cpp",
        "fourkind.cpp",
        "fullhouse.cpp",
        "grouproller.cpp",
        "scorecard.cpp",
        "scoreentry.cpp",
        "straight.cpp",
        "threekind.cpp",
    ],
    hdrs = [
        "aboveline.h",
        "chance.h",
        "cupofdice.h",
        "dicegroup.h",
        "die.h",
        "fivekind.h",
        "fixeddice.h",
        "fourkind.h",
        "fullhouse.h",
        "grouproller.h",
        "largestraight.h",
        "scorecard.h",
        "scoreentry.h",
        "smallstraight.h",
        "straight.h",
        "threekind.h",
    ],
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
