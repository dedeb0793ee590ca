load("//tools/rules:cc.bzl", "handout_files", "moved_library")

moved_library(
    name = "process",
    headers = ["process.h"],
)

handout_files()
