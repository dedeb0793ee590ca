load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "22_references")
