load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "09_and_or")
