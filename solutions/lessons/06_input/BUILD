load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "06_input",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "06_input")
