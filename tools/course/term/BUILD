load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "term",
    data = glob(["templates/*"]),
    visibility = ["//tools:course_and_above"],
    deps = [
        "//tools/course/export",
        "//tools/course/marking",
        "//tools/course/publish",
    ],
)
