load("//tools/rules:cc.bzl", "tool_binary")

# The source checks as a program. Their code is in //tools/engine/inspect.
tool_binary(
    name = "inspect",
    visibility = ["//visibility:public"],
    deps = ["//tools/engine/inspect:main"],
)
