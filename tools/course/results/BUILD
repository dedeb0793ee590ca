load("//tools/rules:cc.bzl", "tool_package", "tool_test")

tool_package(
    name = "results",
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/systems"],
)

tool_test(
    name = "results_test",
    srcs = ["results_test.cpp"],
    deps = [":results"],
)
