load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "18_names",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "18_names")
