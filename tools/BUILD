exports_files([
    "bazel",
    "student.packages",
])

# Who may use what. Each group is one layer and those above it; docs/development.md draws them.
package_group(
    name = "commands",
    packages = [
        "//tests/...",
        "//tools/benchmark",
        "//tools/cli",
        "//tools/mutate",
        "//tools/package",
    ],
)

package_group(
    name = "course_and_above",
    includes = [":commands"],
    packages = ["//tools/course/..."],
)

package_group(
    name = "grader_and_above",
    includes = [":commands"],
    packages = ["//tools/grader/..."],
)

package_group(
    name = "formats_and_above",
    includes = [
        ":course_and_above",
        ":grader_and_above",
    ],
    packages = ["//tools/formats/..."],
)

package_group(
    name = "engine_and_above",
    packages = [
        "//tests/...",
        "//tools/...",
    ],
)

sh_test(
    name = "bazel_test",
    size = "small",
    srcs = ["bazel_test.sh"],
    data = ["bazel"],
    tags = ["no-sandbox"],  # It changes user.
)
