load("//tools/rules:cc.bzl", "tool_binary", "tool_library")

exports_files(["run.sh"])

tool_library(
    name = "commands",
    srcs = glob([
        "*.cpp",
        "*.h",
    ]),
    copts = ["-O0"],  # None of the work is done here, and CLI11 is slow to compile.
    data = glob([
        "checkups/**",
        "new_exercise/**",
    ]),
    visibility = ["//:__pkg__"],
    deps = [
        "//tools/course/marking",
        "//tools/course/publish",
        "//tools/course/similarity",
        "//tools/grader",
        "//tools/package:handout",
        "//tools/package:install",
        "//tools/package:manifest",
    ],
)

# For exercise(), whose test should not build the other exercises.
tool_binary(
    name = "parlor_without_exercises",
    visibility = ["//visibility:public"],
    deps = [":commands"],
)
