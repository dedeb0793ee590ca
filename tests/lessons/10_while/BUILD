load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "10_while")
