load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "25_recursion")
