load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "31_constructors")
