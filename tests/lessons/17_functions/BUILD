load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "17_functions")
