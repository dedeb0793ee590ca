load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "26_pointers")
