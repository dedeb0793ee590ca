load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "36_algorithms",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "36_algorithms")
