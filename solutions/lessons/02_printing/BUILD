load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "02_printing",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "02_printing")
