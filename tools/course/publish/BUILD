load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "publish",
    test = {"env": {"RC_PARAMS": "seed=42 max_success=30"}},  # Each try writes several folders of grades.
    visibility = ["//tools:course_and_above"],
    deps = [
        "//tools/course/intake",
        "//tools/course/policy",
        "//tools/course/report",
        "//tools/course/similarity",
    ],
)
