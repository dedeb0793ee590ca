load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "32_copying")
