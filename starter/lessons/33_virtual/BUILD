load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "33_virtual",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "33_virtual")
