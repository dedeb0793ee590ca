load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "37_maps")
