load("//tools/rules:student.bzl", "game", "library", "student_tools", "visible_test")

# The classes, which the game and the tests share. Bazel builds only the files that are listed.
library(
    name = "classes",
    srcs = [
        "aboveline.cpp",
        "chance.cpp",
        "cupofdice.cpp",
        "dicegroup.cpp",
        "die.cpp",
        "fixeddice.cpp",
        "fullhouse.cpp",
        "grouproller.cpp",
        "largestraight.cpp",
        "longestrun.cpp",
        "ofakind.cpp",
        "scorecard.cpp",
        "scoreentry.cpp",
        "smallstraight.cpp",
    ],
    hdrs = [
        "aboveline.h",
        "chance.h",
        "cupofdice.h",
        "dicegroup.h",
        "die.h",
        "fixeddice.h",
        "fullhouse.h",
        "grouproller.h",
        "largestraight.h",
        "longestrun.h",
        "ofakind.h",
        "scorecard.h",
        "scoreentry.h",
        "smallstraight.h",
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
