load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "16_nested_loops")
