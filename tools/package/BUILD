load("//tools/rules:cc.bzl", "tool_library", "tool_test")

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
        "explain",
        "inspect",
        "process",
        "rules",
        "runtime",
        "student",
    ]],
)

genrule(
    name = "handout_list",
    srcs = [":students_side"],
    outs = ["handout_list.txt"],
    cmd = "echo $(rootpaths :students_side) >$@",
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
        "//tools/intake:archive",
        "//tools/model",
        "//tools/student",
    ],
)

tool_test(
    name = "handout_test",
    srcs = ["handout_test.cpp"],
    deps = [
        ":handout",
        "//tools/intake:archive",
        "//tools/process",
    ],
)

tool_library(
    name = "install",
    srcs = ["install.cpp"],
    hdrs = ["install.h"],
    data = glob(["scripts/*"]),
    visibility = ["//tools/cli:__pkg__"],
    deps = [
        "//tools/intake:archive",
        "//tools/model",
        "//tools/process",
    ],
)
