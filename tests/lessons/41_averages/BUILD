load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "41_averages")
