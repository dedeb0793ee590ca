load("//tools/rules:cc.bzl", "tool_library", "tool_test")

package(default_visibility = [
    "//tools/cli:__pkg__",
    "//tools/grade:__pkg__",
])

tool_library(
    name = "report",
    srcs = [
        "changes.cpp",
        "feedback.cpp",
        "feedback_text.cpp",
        "gradescope.cpp",
        "html.cpp",
        "next_steps.cpp",
        "overview.cpp",
        "report.cpp",
    ],
    hdrs = [
        "feedback.h",
        "feedback_text.h",
        "html.h",
        "next_steps.h",
        "overview.h",
        "report.h",
    ],
    data = glob(["templates/*"]),
    deps = [
        "//tools/base",
        "//tools/model",
    ],
)

tool_library(
    name = "export",
    srcs = [
        "export.cpp",
        "gradebook.cpp",
        "matching.cpp",
    ],
    hdrs = [
        "export.h",
        "gradebook.h",
        "matching.h",
    ],
    deps = [
        ":report",
        "//tools/base",
        "//tools/intake:archive",
        "//tools/model",
        "//tools/table",
    ],
)

tool_test(
    name = "report_test",
    srcs = ["report_test.cpp"],
    data = ["testdata/probe.js"],
    deps = [
        ":report",
        "//tools/libraries:rapidcheck",
        "//tools/process",
    ],
)

tool_test(
    name = "export_test",
    srcs = ["export_test.cpp"],
    data = glob(["testdata/*.csv"]),
    deps = [":export"],
)
