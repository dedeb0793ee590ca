load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "03_errors")
