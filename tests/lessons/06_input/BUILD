load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "06_input")
