load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "05_division")
