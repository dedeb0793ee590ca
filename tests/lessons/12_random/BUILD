load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "12_random")
