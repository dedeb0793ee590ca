exports_files([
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
