# What the targets in starter/ run.
alias(
    name = "{{name}}_checker",
    actual = ".parlor/run.sh",
    visibility = ["//visibility:public"],
)

alias(
    name = "{{name}}_manifest",
    actual = ".parlor/manifest",
    visibility = ["//visibility:public"],
)

# Makes `tools/bazel test //...` run the exercise's tests.
test_suite(
    name = "tests",
    tests = ["//starter/{{name}}:tests"],
)
