load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "15_for",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "15_for")
