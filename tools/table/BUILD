load("//tools/rules:cc.bzl", "tool_library", "tool_test")

tool_library(
    name = "table",
    srcs = [
        "moment.cpp",
        "table.cpp",
    ],
    hdrs = [
        "moment.h",
        "table.h",
    ],
    visibility = [
        "//tests:__subpackages__",
        "//tools/intake:__pkg__",
        "//tools/policy:__pkg__",
        "//tools/report:__pkg__",
    ],
    deps = [
        "//tools/base",
        "//tools/libraries:csv",
        "//tools/libraries:utf8proc",
    ],
)

tool_test(
    name = "table_test",
    srcs = ["table_test.cpp"],
    deps = [
        ":table",
        "//tools/libraries:rapidcheck",
    ],
)
