load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "similarity",
    data = glob(["templates/*"]),
    test = {"data": [
        "//tests/nim",
        "//tests/yahtzee",
    ]},
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/report"],
)
