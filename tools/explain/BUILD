load("//tools/rules:cc.bzl", "handout_files", "tool_library", "tool_test")

tool_library(
    name = "explain",
    srcs = [
        "advice.cpp",
        "advice.h",
        "explain.cpp",
    ],
    hdrs = ["explain.h"],
    visibility = [
        "//tools/dialogue:__pkg__",
        "//tools/student:__pkg__",
        "//tools/suite:__pkg__",
    ],
    deps = ["//tools/base"],
)

tool_test(
    name = "explain_test",
    srcs = ["explain_test.cpp"],
    deps = [
        ":explain",
        "//tools/libraries:rapidcheck",
        "//tools/process",
    ],
)

handout_files()
