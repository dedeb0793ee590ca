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

tool_library(
    name = "browser",
    testonly = True,
    srcs = ["browser.cpp"],
    hdrs = ["browser.h"],
    deps = ["//tools/engine/process"],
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
    "downloads_test": ["//tools/formats"],
    "grading_test": [],
    "marking_test": [],
    "mishaps_test": [],
    "pages_test": [
        ":browser",
        "//tools/course/report",
    ],
    "safety_test": ["//tools/grader"],
    "shipping_test": ["//tools/formats"],
}.items()]

[sh_test(
    name = game + "_without_bazel_test",
    srcs = ["without_bazel.sh"],
    args = [game],
    data = [
        "//docs:{}.md".format(game),
        "//starter/{}:files".format(game),
    ],
) for game in [
    "forty_two",
    "nim",
    "yahtzee",
]]
