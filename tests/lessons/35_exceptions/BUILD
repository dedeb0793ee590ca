load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "35_exceptions")
