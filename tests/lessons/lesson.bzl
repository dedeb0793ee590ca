"""lesson(): an exercise whose parts are in the lessons' folders."""

load("//tools/rules:exercise.bzl", "exercise")

def lesson(name):
    exercise(
        name = name,
        data = native.glob(["cases/**"]),
        pages = ["//docs:lessons/{}.md".format(name)],
        rubric = "exercise.yaml",
        solution = "//solutions/lessons/{}:files".format(name),
        starter = "//starter/lessons/{}:files".format(name),
    )
