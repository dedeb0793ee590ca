load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "22_references",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "22_references")
