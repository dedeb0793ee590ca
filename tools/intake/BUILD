load("//tools/rules:cc.bzl", "tool_library", "tool_test")

tool_library(
    name = "archive",
    srcs = ["archive.cpp"],
    hdrs = ["archive.h"],
    visibility = [
        "//tests:__subpackages__",
        "//tools/cli:__pkg__",
        "//tools/grade:__pkg__",
        "//tools/package:__pkg__",
        "//tools/report:__pkg__",
    ],
    deps = [
        "//tools/base",
        "//tools/libraries:archive",
    ],
)

tool_library(
    name = "intake",
    srcs = glob(
        [
            "*.cpp",
            "*.h",
        ],
        exclude = [
            "archive.*",
            "intake.h",
            "*_test.*",
        ],
    ),
    hdrs = ["intake.h"],
    visibility = [
        "//tests:__subpackages__",
        "//tools/benchmark:__pkg__",
        "//tools/cli:__pkg__",
        "//tools/grade:__pkg__",
        "//tools/package:__pkg__",
    ],
    deps = [
        ":archive",
        "//tools/base",
        "//tools/libraries:yaml-cpp",
        "//tools/model",
        "//tools/table",
    ],
)

tool_test(
    name = "intake_test",
    srcs = [
        "find_test.cpp",
        "fixture_test.h",
        "load_test.cpp",
    ],
    deps = [
        ":archive",
        ":intake",
        "//tools/libraries:archive",
        "//tools/libraries:rapidcheck",
    ],
)
