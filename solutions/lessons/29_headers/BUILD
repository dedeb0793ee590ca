load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "29_headers",
    srcs = [
        "dice.cpp",
        "main.cpp",
    ],
    hdrs = ["dice.h"],
)

student_tools(name = "29_headers")
