load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "32_copying",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "32_copying")
