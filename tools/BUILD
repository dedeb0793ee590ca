exports_files([
    "BUILD",
    "bazel",
    "student.packages",
])

package_group(
    name = "exercises",
    packages = [
        "//solutions/...",
        "//starter/...",
        "//tests/...",
    ],
)

# A handout has this file but not the test.
[sh_test(
    name = "bazel_test",
    size = "small",
    srcs = [script],
    data = ["bazel"],
    tags = ["no-sandbox"],  # It changes user.
) for script in glob(
    ["*_test.sh"],
    allow_empty = True,
)]
