load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "explain",
    visibility = ["//tools:engine_and_above"],
    deps = ["//tools/engine/model"],
)
