load("//tools/rules:cc.bzl", "tool_library")
load("//tools/rules:student.bzl", "game", "student_tools", "visible_test")

# Every source and header in this folder is part of your game, so a new file needs no change here.
# If there is a nim.c, it takes the place of nim.cpp.
game(
    name = "nim",
    srcs = glob(
        [
            "*.c",
            "*.cpp",
        ],
        allow_empty = True,
        exclude = ["*_test.cpp"],
    ),
)

# The rest of this file builds the tests.
visible_test(
    name = "nim_test",
    srcs = ["nim_test.cpp"],
    plays = "nim",
    deps = [":referee"],
)

tool_library(
    name = "referee",
    srcs = glob(["referee/*.cpp"]),
    hdrs = glob(["referee/*.h"]),
    visibility = ["//visibility:public"],
    deps = ["//tools/dialogue"],
)

exports_files(["nim_test.cpp"])

student_tools(name = "nim")
