load("//tools/rules:cc.bzl", "handout_files", "tool_library", "tool_test")

tool_library(
    name = "base",
    srcs = [
        "encoding.cpp",
        "files.cpp",
        "system.cpp",
        "text.cpp",
    ],
    hdrs = [
        "encoding.h",
        "files.h",
        "run_limits.h",
        "system.h",
        "text.h",
    ],
    visibility = [
        "//tests:__subpackages__",
        "//tools:__subpackages__",
    ],
)

tool_test(
    name = "base_test",
    srcs = ["base_test.cpp"],
    deps = [
        ":base",
        "//tools/libraries:rapidcheck",
    ],
)

handout_files()
