load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "04_variables",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "04_variables")
