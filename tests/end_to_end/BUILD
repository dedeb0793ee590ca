load("//tools/rules:cc.bzl", "tool_library", "tool_test")

tool_library(
    name = "workplace",
    testonly = True,
    srcs = ["workplace.cpp"],
    hdrs = ["workplace.h"],
    data = ["//:parlor"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//tools/course/results",
        "//tools/engine/process",
        "@googletest//:gtest",
    ],
)

[tool_test(
    name = name,
    size = "large",
    srcs = [name + ".cpp"],
    data = ["//docs:authoring.md"] if name == "authoring_test" else [],
    tags = ["no-sandbox"],  # The grader has its own, which needs the real users.
    deps = [":workplace"] + deps,
) for name, deps in {
    "assignments_test": ["//tools/formats"],
    "authoring_test": [],
    "grading_test": [],
    "mishaps_test": [],
    "safety_test": ["//tools/grader"],
    "shipping_test": ["//tools/formats"],
}.items()]
