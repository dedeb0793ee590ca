load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "08_if",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "08_if")
