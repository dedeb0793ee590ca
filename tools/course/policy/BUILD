load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "policy",
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/people"],
)
