load("//tools/rules:cc.bzl", "tool_package", "tool_test")

tool_package(
    name = "similarity",
    data = glob(["templates/*"]),
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/report"],
)

tool_test(
    name = "similarity_test",
    srcs = ["similarity_test.cpp"],
    data = [
        "//tests/nim",
        "//tests/yahtzee",
    ],
    deps = [":similarity"],
)
