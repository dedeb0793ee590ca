load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "01_hello")
