load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "38_templates")
