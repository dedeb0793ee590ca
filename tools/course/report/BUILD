load("//tools/rules:cc.bzl", "tool_package", "tool_test")

tool_package(
    name = "report",
    data = glob(["templates/*"]),
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/people"],
)

tool_test(
    name = "report_test",
    srcs = ["report_test.cpp"],
    deps = [
        ":report",
        "//tools/formats/libraries:rapidcheck",
    ],
)

tool_test(
    name = "export_test",
    srcs = ["export_test.cpp"],
    data = glob(["testdata/*.csv"]),
    deps = [":report"],
)
