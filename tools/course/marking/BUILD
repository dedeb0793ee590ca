load("//tools/rules:cc.bzl", "tool_package", "tool_test")

tool_package(
    name = "marking",
    data = glob(["templates/*"]),
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/publish"],
)

tool_test(
    name = "shares_test",
    size = "small",
    srcs = ["shares_test.cpp"],
    deps = [
        ":marking",
        "//tools/formats/libraries:rapidcheck",
    ],
)
