load("//tools/rules:student.bzl", "game", "student_tools")

# If there is a forty_two.c, it takes the place of forty_two.cpp.
game(
    name = "forty_two",
    srcs = ["forty_two.cpp"],
)

student_tools(name = "forty_two")
