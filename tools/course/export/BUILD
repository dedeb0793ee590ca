load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "export",
    test = {"data": glob(["testdata/*.csv"])},
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/report"],
)
