load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "23_structs",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "23_structs")
