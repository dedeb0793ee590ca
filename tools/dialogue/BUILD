load("//tools/rules:cc.bzl", "handout_files", "tool_library", "tool_test")

tool_library(
    name = "dialogue",
    srcs = [
        "dialogue.cpp",
        "failure.cpp",
        "screen_text.cpp",
    ],
    hdrs = [
        "dialogue.h",
        "failure.h",
    ],
    visibility = [
        "//solutions/nim:__pkg__",
        "//starter/nim:__pkg__",
        "//tools/benchmark:__pkg__",
        "//tools/suite:__pkg__",
    ],
    deps = ["//tools/process"],
)

tool_library(
    name = "visible",
    srcs = ["visible.cpp"],
    hdrs = ["visible.h"],
    visibility = ["//visibility:public"],
    deps = [
        ":dialogue",
        "//tools/explain",
        "@googletest//:gtest",
    ],
)

tool_test(
    name = "dialogue_test",
    srcs = ["dialogue_test.cpp"],
    deps = [
        ":dialogue",
        "//tools/libraries:rapidcheck",
    ],
)

handout_files()
