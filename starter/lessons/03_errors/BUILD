load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "03_errors",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "03_errors")
