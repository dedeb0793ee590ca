load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "01_hello",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "01_hello")
