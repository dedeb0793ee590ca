load("//tools/rules:student.bzl", "game", "student_tools", "visible_test")

# If there is a forty_two.c, it takes the place of forty_two.cpp.
game(
    name = "forty_two",
    srcs = ["forty_two.cpp"],
)

visible_test(
    name = "forty_two_test",
    srcs = ["//starter/forty_two:forty_two_test.cpp"],
    plays = "forty_two",
)

student_tools(name = "forty_two")
