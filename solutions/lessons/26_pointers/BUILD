load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "26_pointers",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "26_pointers")
