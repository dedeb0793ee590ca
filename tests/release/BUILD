# What release 1.0.0 wrote, and what was written against it. None of testdata/ may change.
load("//tools/rules:cc.bzl", "tool_test")

tool_test(
    name = "release_test",
    size = "large",
    srcs = ["release_test.cpp"],
    data = glob(["testdata/**"]),
    tags = ["no-sandbox"],  # The grader has its own, which needs the real users.
    deps = ["//tests/end_to_end:workplace"],
)
