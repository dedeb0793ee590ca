load("//tools/rules:student.bzl", "game", "student_tools")

# TODO: list your new files. Each name is in quotes, with a comma after it.
game(
    name = "29_headers",
    srcs = ["main.cpp"],
    hdrs = [],
)

student_tools(name = "29_headers")
