load("//tools/rules:cc.bzl", "tool_binary", "tool_package")

tool_package(
    name = "mutants",
    visibility = ["//visibility:private"],
    without = ["noise_search.*"],
    deps = ["//tools/engine/base"],
)

tool_binary(
    name = "mutate",
    srcs = [
        "main.cpp",
        "noise_search.cpp",
        "noise_search.h",
    ],
    data = glob(["testdata/*"]) + ["//:parlor"],  # For the built-in exercises.
    deps = [
        ":mutants",
        "//tools/grader",
    ],
)
