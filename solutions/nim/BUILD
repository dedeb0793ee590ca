load("//tools/rules:cc.bzl", "tool_library")
load("//tools/rules:student.bzl", "game", "library", "student_tools", "visible_test")

# Everything but main, so that it can be tested without a terminal.
library(
    name = "parts",
    srcs = glob(
        ["*.cpp"],
        exclude = [
            "nim.cpp",
            "nim_test.cpp",
        ],
    ),
    hdrs = glob(["*.h"]),
    visibility = ["//tests/nim:__pkg__"],
)

game(
    name = "nim",
    srcs = ["nim.cpp"],
    deps = [":parts"],
)

# The starter's tests, played against this game.
visible_test(
    name = "nim_test",
    srcs = ["//starter/nim:nim_test.cpp"],
    plays = "nim",
    deps = ["//starter/nim:referee"],
)

# Empty here. It is the referee when this folder is copied over the starter.
tool_library(
    name = "referee",
    srcs = glob(
        ["referee/*.cpp"],
        allow_empty = True,
    ),
    hdrs = glob(
        ["referee/*.h"],
        allow_empty = True,
    ),
    visibility = ["//visibility:public"],
    deps = ["//tools/dialogue"],
)

student_tools(name = "nim")
