load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "questions",
    visibility = ["//tools/grader:__pkg__"],
    deps = ["//tools/suite"],
)
