load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "02_printing")
