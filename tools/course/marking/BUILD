load("//tools/rules:cc.bzl", "tool_package")

# The pages read and write CSV with Debian's node-d3-dsv. A copy goes wherever Parlor is installed.
genrule(
    name = "d3_dsv",
    outs = ["d3-dsv.js"],
    cmd = "cp /usr/share/nodejs/d3-dsv/dist/d3-dsv.min.js $@",
)

tool_package(
    name = "marking",
    data = glob(["templates/*"]) + ["d3-dsv.js"],
    visibility = ["//tools:course_and_above"],
    deps = ["//tools/course/publish"],
)
