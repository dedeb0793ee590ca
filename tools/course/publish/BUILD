load("//tools/rules:cc.bzl", "tool_package", "tool_test")

tool_package(
    name = "publish",
    visibility = ["//tools:course_and_above"],
    deps = [
        "//tools/course/intake",
        "//tools/course/policy",
        "//tools/course/report",
        "//tools/course/similarity",
    ],
)

tool_test(
    name = "publisher_test",
    srcs = ["publisher_test.cpp"],
    env = {"RC_PARAMS": "seed=42 max_success=30"},  # Each try writes several folders of grades.
    deps = [
        ":publish",
        "//tools/formats/libraries:rapidcheck",
    ],
)
