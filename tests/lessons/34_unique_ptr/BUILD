load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "34_unique_ptr")
