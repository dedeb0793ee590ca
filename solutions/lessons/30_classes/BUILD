load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "30_classes",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "30_classes")
