load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "35_exceptions",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "35_exceptions")
