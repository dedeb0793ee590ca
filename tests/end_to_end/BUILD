load("//tools/rules:cc.bzl", "tool_library", "tool_test")
load(":browser.bzl", "browser_test")

tool_library(
    name = "workplace",
    testonly = True,
    srcs = ["workplace.cpp"],
    hdrs = [
        "course_lab.h",
        "workplace.h",
    ],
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
    srcs = [
        "browser.cpp",
        "browser_driver.cpp",
        "browser_driver.h",
        "chromium.cpp",
        "firefox.cpp",
        "web_socket.cpp",
        "web_socket.h",
    ],
    hdrs = ["browser.h"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//tools/benchmark:chromium",
        "//tools/engine/process",
        "@googletest//:gtest",
    ],
)

[browser_test(
    name = name,
    deps = deps,
) for name, deps in {
    "browser_test": [],
    "copies_test": ["//tools/formats"],
    "marking_page_test": [],
    "pages_test": ["//tools/course/report"],
}.items()]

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
    "course_test": [],
    "downloads_test": ["//tools/formats"],
    "frameworks_test": [],
    "grading_test": [],
    "judges_test": [],
    "marking_test": [],
    "mishaps_test": [],
    "own_build_test": [],
    "questions_test": [],
    "safety_test": ["//tools/grader"],
    "scripts_test": [],
    "sequences_test": [],
    "shipping_test": ["//tools/formats"],
    "surroundings_test": ["//tools/grader"],
    "unit_tests_test": [],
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
