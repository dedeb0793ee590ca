load("@rules_cc//cc:defs.bzl", "cc_library")

# The distribution's libraries (tools/grader.packages). CLI11, nlohmann_json and mustache are
# headers only and need no target.
[cc_library(
    name = name,
    linkopts = ["-l" + name],
    visibility = [
        "//tests:__subpackages__",
        "//tools:__subpackages__",
    ],
) for name in [
    "archive",
    "cctz",
    "csv",
    "md",
    "rapidcheck",
    "seccomp",
    "utf8proc",
    "yaml-cpp",
]]
