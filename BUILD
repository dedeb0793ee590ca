load("//tests/cpp:steps.bzl", "STEPS")
load("//tools/rules:cc.bzl", "tool_binary")

exports_files([
    ".bazelrc",
    ".bazelversion",
    ".clang-tidy",
    "LICENSE",
    "WORKSPACE",
])

EXERCISES = ["//tests/" + step for step in STEPS]

filegroup(
    name = "built_in",
    srcs = EXERCISES + ["//tests/cpp:course.yaml"],
    visibility = ["//tests:__subpackages__"],
)

# :grade is `parlor grade`, and so on.
[tool_binary(
    name = name,
    args = [] if name == "parlor" else [name],
    data = [":built_in"],
    visibility = ["//visibility:public"],
    deps = ["//tools/cli:commands"],
) for name in [
    "grade",
    "handout",
    "install",
    "package",
    "parlor",
]]

# What student_tools() starts. A handout's top BUILD file has the same names.
[alias(
    name = exercise.split("/")[-1] + part,
    actual = "{}:{}{}".format(
        exercise,
        exercise.split("/")[-1],
        part,
    ),
    visibility = ["//visibility:public"],
) for exercise in EXERCISES for part in [
    "_checker",
    "_manifest",
]]
