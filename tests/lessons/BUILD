load("//tools/rules:cc.bzl", "tool_test")

tool_test(
    name = "pages_test",
    srcs = ["pages_test.cpp"],
    data = [
        "//:built_in",
        "//starter:course",
        "//tools:bazel",  # Parlor knows its own folder by tools/.
    ],
    deps = [
        "//tools/course/policy",
        "//tools/engine/process",
    ],
)
