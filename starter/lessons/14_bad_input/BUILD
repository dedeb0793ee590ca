load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "14_bad_input",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "14_bad_input")
