load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "39_testing",
    srcs = glob(["*.cpp"]),
    hdrs = ["versions.h"],
    deps = ["@googletest//:gtest"],
)

student_tools(name = "39_testing")
