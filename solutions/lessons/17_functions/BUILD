load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "17_functions",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "17_functions")
