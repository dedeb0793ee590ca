load("//tools/rules:cc.bzl", "handout_files", "moved_library")

moved_library(
    name = "base",
    headers = [
        "files.h",
        "run_limits.h",
        "system.h",
        "text.h",
    ],
)

handout_files()
