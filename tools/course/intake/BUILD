load("//tools/rules:cc.bzl", "tool_package", "tool_test")

tool_package(
    name = "intake",
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/systems"],
)

tool_test(
    name = "intake_test",
    srcs = [
        "find_test.cpp",
        "fixture_test.h",
        "load_test.cpp",
    ],
    deps = [
        ":intake",
        "//tools/formats/libraries:rapidcheck",
    ],
)
