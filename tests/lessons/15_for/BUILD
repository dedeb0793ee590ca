load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "15_for")
