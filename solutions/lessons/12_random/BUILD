load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "12_random",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "12_random")
