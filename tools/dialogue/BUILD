load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "dialogue",
    visibility = ["//visibility:public"],
    deps = ["//tools/engine/process"],
)
