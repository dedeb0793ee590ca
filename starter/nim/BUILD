load("//tools/rules:student.bzl", "game", "student_tools")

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
    ),
)

student_tools(name = "nim")
