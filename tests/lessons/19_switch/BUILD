load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "19_switch")
