load("//tools/rules:student.bzl", "game", "library", "student_tools")

# Everything but main, so that it can be tested without a terminal.
library(
    name = "parts",
    srcs = glob(
        ["*.cpp"],
        exclude = [
            "nim.cpp",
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

student_tools(name = "nim")
