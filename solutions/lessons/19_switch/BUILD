load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "19_switch",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "19_switch")
