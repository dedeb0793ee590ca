load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "20_vectors")
