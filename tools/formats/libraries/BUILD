load("@rules_cc//cc:defs.bzl", "cc_library")

package(default_visibility = ["//tools:formats_and_above"])

# The distribution's libraries (tools/grader.packages). CLI11, nlohmann_json and mustache are
# headers only and need no target.
[cc_library(
    name = name,
    linkopts = ["-l" + name],
) for name in [
    "archive",
    "cctz",
    "csv",
    "md",
    "pugixml",
    "seccomp",
    "yaml-cpp",
]]

cc_library(
    name = "icu",
    linkopts = [
        "-licui18n",
        "-licuuc",
    ],
)

cc_library(
    name = "rapidcheck",
    testonly = True,
    linkopts = ["-lrapidcheck"],
    visibility = ["//tools:engine_and_above"],
)
