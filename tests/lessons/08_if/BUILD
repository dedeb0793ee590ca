load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "08_if")
