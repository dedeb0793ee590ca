load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "results",
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/systems"],
)
