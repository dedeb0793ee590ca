load("//tools/rules:cc.bzl", "header", "tool_package")
load("//tools/rules:student.bzl", "PLAN")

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

tool_package(
    name = "model",
    hdrs = ["plan.h"],
    visibility = ["//tools:engine_and_above"],
    deps = ["//tools/engine/process"],
)
