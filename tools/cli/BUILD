load("//tools/rules:cc.bzl", "tool_binary", "tool_library")

exports_files(["run.sh"])

tool_library(
    name = "commands",
    srcs = glob([
        "*.cpp",
        "*.h",
    ]),
    data = glob([
        "checkups/**",
        "new_course/**",
        "new_exercise/**",
    ]),
    visibility = ["//:__pkg__"],
    deps = [
        "//tools/course/export",
        "//tools/course/marking",
        "//tools/course/publish",
        "//tools/course/similarity",
        "//tools/course/term",
        "//tools/grader",
        "//tools/package",
    ],
)

# For exercise(), whose test should not build the other exercises.
tool_binary(
    name = "parlor_without_exercises",
    visibility = ["//visibility:public"],
    deps = [":commands"],
)
