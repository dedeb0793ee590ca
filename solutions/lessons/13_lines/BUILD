load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "13_lines",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "13_lines")
