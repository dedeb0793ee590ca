load("//tools/rules:cc.bzl", "tool_package", "tool_test")

tool_package(
    name = "policy",
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/people"],
)

tool_test(
    name = "policy_test",
    srcs = ["policy_test.cpp"],
    deps = [
        ":policy",
        "//tools/formats/libraries:rapidcheck",
    ],
)
