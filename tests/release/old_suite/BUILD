# A suite written against release 1.0.0's suite.h, by that release's paths. It may not change.
load("//tools/rules:exercise.bzl", "exercise")

filegroup(
    name = "given",
    srcs = glob(["starter/*"]),
)

filegroup(
    name = "solved",
    srcs = glob(["reference/*"]),
)

exercise(
    name = "old_suite",
    data = glob(["testdata/*"]),
    rubric = "exercise.yaml",
    solution = ":solved",
    starter = ":given",
    suite = ["suite.cpp"],
    deps = [
        "//tools/base",
        "//tools/process",
    ],
)
