load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "compile",
    hdrs = ["//tools/engine/runtime:texts"],
    visibility = ["//tools:engine_and_above"],
    deps = ["//tools/engine/model"],
)
