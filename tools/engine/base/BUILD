load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "base",
    visibility = ["//tools:engine_and_above"],
    deps = [],
)
