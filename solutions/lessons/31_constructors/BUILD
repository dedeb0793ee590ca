load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "31_constructors",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "31_constructors")
