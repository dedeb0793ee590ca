load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "systems",
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/formats"],
)
