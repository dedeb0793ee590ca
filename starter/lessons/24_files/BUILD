load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "24_files",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "24_files")
