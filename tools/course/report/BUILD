load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "report",
    data = glob(["templates/*"]),
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/people"],
)
