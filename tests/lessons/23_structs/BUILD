load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "23_structs")
