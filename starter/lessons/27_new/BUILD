load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "27_new",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "27_new")
