load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "41_averages",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "41_averages")
