load("//tools/rules:cc.bzl", "tool_library", "tool_package")
load("//tools/rules:checker.bzl", "checker")

tool_package(
    name = "student",
    visibility = ["//tools:commands"],
    deps = ["//tools/suite"],
)

tool_library(
    name = "main",
    srcs = ["main.cpp"],
    visibility = ["//visibility:public"],
    deps = [":student"],
)

# For an exercise whose rubric declares all its visible tests.
checker(
    name = "checker",
    visibility = ["//visibility:public"],
)
