load("@rules_cc//cc:defs.bzl", "cc_library")

exports_files(glob(["*"]))

cc_library(
    name = "sanitizer_options",
    srcs = ["sanitizer_options.c"],
    linkstatic = True,
    visibility = ["//visibility:public"],
    alwayslink = True,
)
