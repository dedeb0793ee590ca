load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "28_git",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "28_git")
