load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "29_headers")
