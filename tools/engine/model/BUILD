load("//tools/rules:cc.bzl", "handout_files", "header", "tool_library", "tool_test")
load("//tools/rules:plan.bzl", "PLAN")

header(
    name = "plan",
    out = "plan.h",
    lines = ['#include "tools/engine/base/text.h"'] + [
        "namespace parlor::plan { inline const Strings k%s = {%s}; }" % (
            name,
            json.encode(words)[1:-1],
        )
        for name, words in PLAN.items()
    ],
)

tool_library(
    name = "model",
    srcs = glob(
        ["*.cpp"],
        exclude = ["*_test.cpp"],
    ),
    hdrs = glob(["*.h"]) + ["plan.h"],
    visibility = ["//tools:engine_and_above"],
    deps = ["//tools/engine/process"],
)

tool_test(
    name = "model_test",
    srcs = ["model_test.cpp"],
    deps = [
        ":model",
        "//tools/formats/libraries:rapidcheck",
    ],
)

handout_files()
