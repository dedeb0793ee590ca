load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "09_and_or",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "09_and_or")
