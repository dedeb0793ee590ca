# The linters that .ci/run calls.
load("@rules_cc//cc:defs.bzl", "cc_library")

# The engine compiles these itself. This is so that the linters and -Werror see them.
cc_library(
    name = "runtime",
    srcs = ["//tools/engine/runtime:sources"],
    copts = [
        "-Wall",
        "-Wextra",
    ],
    linkstatic = True,
    deps = ["@googletest//:gtest"],
)
