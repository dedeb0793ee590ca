load("//tools/rules:cc.bzl", "handout_files", "tool_library", "tool_test")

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
    visibility = ["//tools:engine_and_above"],
    deps = ["//tools/engine/base"],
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
        "rules.cpp",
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
        "//tools/engine/base",
        "@libclang",
    ],
)

tool_library(
    name = "main",
    srcs = ["main.cpp"],
    visibility = ["//tools/inspect:__pkg__"],
    deps = [
        ":checks",
        ":verdict",
        "//tools/engine/base",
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
        "//tools/engine/base",
        "//tools/formats/libraries:rapidcheck",
    ],
)

handout_files()
