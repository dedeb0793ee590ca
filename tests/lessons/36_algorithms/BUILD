load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "36_algorithms")
