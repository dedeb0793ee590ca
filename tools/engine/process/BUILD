load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "process",
    linkopts = ["-pthread"],
    visibility = ["//tools:engine_and_above"],
    deps = ["//tools/engine/base"],
)
