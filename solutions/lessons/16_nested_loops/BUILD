load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "16_nested_loops",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "16_nested_loops")
