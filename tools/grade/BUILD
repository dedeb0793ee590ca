load("//tools/rules:cc.bzl", "tool_library")

tool_library(
    name = "grade",
    srcs = glob(["*.cpp"]),
    hdrs = glob(["*.h"]),
    data = [
        "//tools/inspect",
        "//tools/suite:generic",
    ],
    visibility = [
        "//tests/end_to_end:__pkg__",
        "//tools/benchmark:__pkg__",
        "//tools/cli:__pkg__",
        "//tools/mutate:__pkg__",
    ],
    deps = [
        "//tools/compile",
        "//tools/intake:archive",
        "//tools/model",
        "//tools/sandbox",
    ],
)
