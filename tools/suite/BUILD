load("//tools/rules:cc.bzl", "tool_binary", "tool_library", "tool_test")

# What exercise() links a hidden suite with.
tool_library(
    name = "main",
    srcs = [
        "declared_tests.cpp",
        "linked_tests.cpp",
        "main.cpp",
        "programs.cpp",
        "session.cpp",
        "session.h",
        "source_checks.cpp",
        "state.h",
    ],
    hdrs = ["suite.h"],
    visibility = ["//visibility:public"],
    deps = [
        ":compare",
        "//tools/compile",
        "//tools/dialogue",
        "//tools/explain",
        "//tools/inspect:verdict",
        "@googletest//:gtest",
    ],
)

# The suite of an exercise whose rubric declares all its tests.
tool_binary(
    name = "generic",
    visibility = ["//tools/grade:__pkg__"],
    deps = [":main"],
)

tool_library(
    name = "compare",
    srcs = ["compare.cpp"],
    hdrs = ["compare.h"],
    deps = [
        "//tools/compile",
        "//tools/dialogue",
    ],
)

tool_test(
    name = "compare_test",
    srcs = ["compare_test.cpp"],
    deps = [
        ":compare",
        "//tools/libraries:rapidcheck",
    ],
)

sh_test(
    name = "source_checks_test",
    srcs = ["source_checks_test.sh"],
    args = ["$(rootpath //:parlor)"],
    data = ["//:parlor"],
)
