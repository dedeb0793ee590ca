load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "28_git")
