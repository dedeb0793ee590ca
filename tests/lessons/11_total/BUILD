load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "11_total")
