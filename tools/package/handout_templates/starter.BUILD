load("//tools/rules:student.bzl", "student_tools")

student_tools(name = "{{name}}")
