load("//tools/rules:cc.bzl", "tool_package")

tool_package(
    name = "formats",
    visibility = ["//tools:formats_and_above"],
    deps = [
        "//tools/engine/compile",
        "//tools/engine/inspect:verdict",
        "//tools/formats/libraries:archive",
        "//tools/formats/libraries:cctz",
        "//tools/formats/libraries:csv",
        "//tools/formats/libraries:icu",
        "//tools/formats/libraries:md",
        "//tools/formats/libraries:pugixml",
        "//tools/formats/libraries:yaml-cpp",
    ],
)
