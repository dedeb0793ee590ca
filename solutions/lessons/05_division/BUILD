load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "05_division",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "05_division")
