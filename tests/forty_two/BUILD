load("//tools/rules:exercise.bzl", "exercise")

exercise(
    name = "forty_two",
    pages = ["//docs:forty_two.md"],
    rubric = "exercise.yaml",
    solution = "//solutions/forty_two:files",
    starter = "//starter/forty_two:files",
    suite = [
        "game.cpp",
        "game.h",
        "referee.cpp",
        "referee.h",
        "suite.cpp",
    ],
)
