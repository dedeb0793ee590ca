load("//tools/rules:student.bzl", "game", "student_tools")

game(
    name = "yahtzee_bot",
    srcs = glob(["*.cpp"]),
)

student_tools(name = "yahtzee_bot")
