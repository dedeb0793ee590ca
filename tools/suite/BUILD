load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "suite",
    visibility = ["//visibility:public"],
    deps = [
        "//tools/dialogue",
        "//tools/engine/compile",
        "//tools/engine/explain",
        "//tools/engine/inspect:verdict",
        "@googletest//:gtest",
    ],
)
