load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "11_total",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "11_total")
