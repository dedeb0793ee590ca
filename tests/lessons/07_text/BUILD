load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "07_text")
