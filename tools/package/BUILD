load("@libclang//:defs.bzl", "LIBCLANG_VERSION")
load("//tools/rules:cc.bzl", "header", "tool_binary", "tool_library", "tool_test")

# The students' side of Parlor, which a handout has unchanged.
filegroup(
    name = "students_side",
    srcs = [
        "//:.bazelrc",
        "//:.bazelversion",
        "//:LICENSE",
        "//:WORKSPACE",
        "//docs:source_checks.md",
        "//docs:students.md",
        "//tools:BUILD",
        "//tools:bazel",
        "//tools:student.packages",
    ] + ["//tools/{}:handout_files".format(package) for package in [
        "base",
        "dialogue",
        "engine/base",
        "engine/compile",
        "engine/explain",
        "engine/inspect",
        "engine/model",
        "engine/process",
        "engine/runtime",
        "inspect",
        "process",
        "rules",
        "student",
        "suite",
    ]],
)

genrule(
    name = "handout_list",
    srcs = [":students_side"],
    outs = ["handout_list.txt"],
    cmd = "echo $(rootpaths :students_side) >$@",
)

tool_library(
    name = "manifest",
    srcs = [
        "manifest.cpp",
        "visible_code.cpp",
    ],
    hdrs = [
        "manifest.h",
        "visible_code.h",
    ],
    visibility = ["//tools/cli:__pkg__"],
    deps = ["//tools/formats"],
)

tool_library(
    name = "packages",
    srcs = ["packages.cpp"],
    hdrs = ["packages.h"],
    deps = ["//tools/engine/model"],
)

tool_binary(
    name = "write_manifest",
    srcs = ["manifest_main.cpp"],
    visibility = ["//visibility:public"],
    deps = [":manifest"],
)

tool_library(
    name = "handout",
    srcs = [
        "handout.cpp",
        "handout_leaks.cpp",
        "handout_leaks.h",
    ],
    hdrs = ["handout.h"],
    data = [
        ":handout_list",
        ":students_side",
    ] + glob(["handout_templates/*"]),
    visibility = ["//tools/cli:__pkg__"],
    deps = [
        ":manifest",
        ":packages",
        "//tools/engine/model",
        "//tools/formats",
    ],
)

tool_test(
    name = "handout_test",
    srcs = [
        "handout_test.cpp",
        "visible_code_test.cpp",
    ],
    deps = [
        ":handout",
        ":manifest",
        "//tools/engine/process",
        "//tools/formats",
    ],
)

header(
    name = "libclang_version",
    out = "libclang_version.h",
    lines = ["inline constexpr int kLibclangVersion = {};".format(LIBCLANG_VERSION or 0)],
)

tool_library(
    name = "install",
    srcs = [
        "install.cpp",
        "libclang_version.h",
    ],
    hdrs = ["install.h"],
    data = glob(["scripts/*"]),
    visibility = ["//tools/cli:__pkg__"],
    deps = [
        ":packages",
        "//tools/engine/model",
        "//tools/engine/process",
        "//tools/formats",
    ],
)
