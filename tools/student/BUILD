load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools/rules:cc.bzl", "handout_files", "tool_binary", "tool_library", "tool_package", "tool_test")

tool_package(
    name = "student",
    visibility = ["//tools:commands"],
    deps = [
        "//tools/engine/compile",
        "//tools/engine/explain",
        "//tools/engine/inspect:verdict",
    ],
)

tool_library(
    name = "visible_main",
    srcs = ["visible_main.cpp"],
    visibility = ["//visibility:public"],
    deps = [
        ":student",
        "//tools/suite",
    ],
)

# For an exercise whose rubric declares all its visible tests.
tool_binary(
    name = "generic_suite",
    visibility = ["//visibility:public"],
    deps = [":visible_main"],
)

tool_library(
    name = "main",
    srcs = ["main.cpp"],
    visibility = ["//visibility:public"],
    deps = [
        ":student",
        "//tools/engine/process",
    ],
)

cc_library(
    name = "sanitizer_options",
    srcs = ["sanitizer_options.c"],
    linkstatic = True,
    visibility = ["//visibility:public"],
    alwayslink = True,
)

tool_test(
    name = "student_test",
    srcs = ["student_test.cpp"],
    deps = [
        ":student",
        "//tools/engine/process",
    ],
)

handout_files()
