load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "04_variables")
