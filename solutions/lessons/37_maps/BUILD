load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "37_maps",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "37_maps")
