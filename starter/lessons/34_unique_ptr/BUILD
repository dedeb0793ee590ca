load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "34_unique_ptr",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "34_unique_ptr")
