load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "33_virtual")
