load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "13_lines")
