load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "18_names")
