load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "38_templates",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "38_templates")
