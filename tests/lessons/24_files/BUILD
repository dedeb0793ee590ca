load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "24_files")
