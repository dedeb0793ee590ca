load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "21_parsing")
