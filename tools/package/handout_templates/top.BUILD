# Makes `tools/bazel test //...` run the exercise's tests.
test_suite(
    name = "tests",
    tests = ["//starter/{{name}}:tests"],
)
