load("//tests/lessons:lesson.bzl", "lesson")

lesson(name = "39_testing")
