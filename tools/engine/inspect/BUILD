load("//tools/rules:cc.bzl", "tool_library", "tool_package")

# What a suite needs to ask for checks, without libclang.
VERDICT = glob([
    "history.*",
    "traced.*",
    "verdict.*",
    "words.*",
])

tool_library(
    name = "verdict",
    srcs = [file for file in VERDICT if file.endswith(".cpp")],
    hdrs = [file for file in VERDICT if file.endswith(".h")],
    visibility = ["//tools:engine_and_above"],
    deps = ["//tools/engine/base"],
)

tool_package(
    name = "checks",
    test = {"data": glob(["testdata/**"])},
    visibility = ["//visibility:private"],
    without = VERDICT,
    deps = [
        ":verdict",
        "@libclang",
    ],
)

tool_library(
    name = "main",
    srcs = ["main.cpp"],
    visibility = ["//tools/inspect:__pkg__"],
    deps = [":checks"],
)
