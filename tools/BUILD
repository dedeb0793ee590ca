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
