load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "25_recursion",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "25_recursion")
