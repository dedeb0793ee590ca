load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "10_while",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "10_while")
