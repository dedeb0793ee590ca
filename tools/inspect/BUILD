load("//tools/rules:cc.bzl", "handout_files", "tool_binary", "tool_library", "tool_test")

tool_library(
    name = "verdict",
    srcs = [
        "history.cpp",
        "verdict.cpp",
        "words.cpp",
    ],
    hdrs = [
        "history.h",
        "verdict.h",
        "words.h",
    ],
    visibility = ["//tools:__subpackages__"],
    deps = ["//tools/base"],
)

tool_library(
    name = "checks",
    srcs = [
        "checks.cpp",
        "comments.cpp",
        "language_tools.cpp",
        "layout.cpp",
        "names.cpp",
        "program.cpp",
        "reader.cpp",
        "syntax_tree.cpp",
        "syntax_tree.h",
    ],
    hdrs = [
        "checks.h",
        "program.h",
        "reader.h",
    ],
    deps = [
        ":verdict",
        "//tools/base",
        "@libclang",
    ],
)

tool_binary(
    name = "inspect",
    srcs = ["main.cpp"],
    visibility = ["//visibility:public"],
    deps = [
        ":checks",
        ":verdict",
        "//tools/base",
    ],
)

tool_test(
    name = "inspect_test",
    srcs = [
        "checks_test.cpp",
        "verdict_test.cpp",
    ],
    data = glob(
        ["testdata/**"],
        allow_empty = True,
    ),
    deps = [
        ":checks",
        ":verdict",
        "//tools/base",
        "//tools/libraries:rapidcheck",
    ],
)

handout_files()
