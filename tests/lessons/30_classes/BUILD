load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "30_classes")
