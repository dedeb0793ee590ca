load("//tools/rules:cc.bzl", "tool_binary")

exports_files([
    ".bazelrc",
    ".bazelversion",
    ".clang-tidy",
    "LICENSE",
    "WORKSPACE",
])

EXERCISES = [
    "//tests/forty_two",
    "//tests/nim",
    "//tests/yahtzee",
]

# :grade is `parlor grade`, and so on.
[tool_binary(
    name = name,
    args = [] if name == "parlor" else [name],
    data = EXERCISES,
    visibility = ["//visibility:public"],
    deps = ["//tools/cli:commands"],
) for name in [
    "grade",
    "handout",
    "install",
    "package",
    "parlor",
]]
