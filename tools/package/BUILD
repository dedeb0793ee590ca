load("@libclang//:defs.bzl", "LIBCLANG_VERSION")
load("//tools/rules:cc.bzl", "header", "tool_binary", "tool_package")

header(
    name = "libclang_version",
    out = "libclang_version.h",
    lines = ["inline constexpr int kLibclangVersion = {};".format(LIBCLANG_VERSION or 0)],
)

tool_package(
    name = "package",
    hdrs = ["libclang_version.h"],
    data = [
        "//:.bazelrc",
        "//:.bazelversion",
        "//:WORKSPACE",
        "//docs:source_checks.md",
        "//docs:students.md",
        "//tools:bazel",
        "//tools:student.packages",
        "//tools/inspect",
        "//tools/rules:BUILD",
        "//tools/rules:repositories.bzl",
        "//tools/rules:sanitizer_options.c",
        "//tools/rules:student.bzl",
        "//tools/student:checker",
        "//tools/student:checker_source",
    ] + glob([
        "handout_templates/*",
        "scripts/*",
    ]),
    visibility = ["//tools/cli:__pkg__"],
    deps = ["//tools/formats"],
)

tool_binary(
    name = "write_manifest",
    srcs = ["manifest_main.cpp"],
    visibility = ["//visibility:public"],
    deps = [":package"],
)
