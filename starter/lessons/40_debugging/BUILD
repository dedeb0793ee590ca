load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "40_debugging",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "40_debugging")
