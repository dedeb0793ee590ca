load("//tools/rules:cc.bzl", "tool_library", "tool_test")

tool_library(
    name = "policy",
    srcs = glob(
        [
            "*.cpp",
            "*.h",
        ],
        exclude = [
            "policy.h",
            "*_test.cpp",
        ],
    ),
    hdrs = ["policy.h"],
    visibility = [
        "//tests:__subpackages__",
        "//tools/cli:__pkg__",
        "//tools/grade:__pkg__",
    ],
    deps = [
        "//tools/base",
        "//tools/libraries:cctz",
        "//tools/model",
        "//tools/table",
    ],
)

tool_test(
    name = "policy_test",
    srcs = ["policy_test.cpp"],
    deps = [
        ":policy",
        "//tools/libraries:rapidcheck",
    ],
)
