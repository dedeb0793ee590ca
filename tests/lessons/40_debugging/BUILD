load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "40_debugging")
