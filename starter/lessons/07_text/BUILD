load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "07_text",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "07_text")
