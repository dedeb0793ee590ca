load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "14_bad_input")
