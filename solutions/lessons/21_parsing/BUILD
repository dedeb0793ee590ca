load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "21_parsing",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "21_parsing")
