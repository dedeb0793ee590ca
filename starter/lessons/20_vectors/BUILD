load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "20_vectors",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "20_vectors")
