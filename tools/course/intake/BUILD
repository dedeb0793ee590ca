load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "intake",
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/systems"],
)
