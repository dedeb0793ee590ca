load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "27_new")
