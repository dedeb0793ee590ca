load("//tools/rules:cc.bzl", "tool_test")
load("//tools/rules:exercise.bzl", "exercise")

exercise(
    name = "nim",
    pages = [
        "//docs:nim.md",
        "//docs:nim_design.md",
    ],
    referee = glob(["referee/**"]),
    rubric = "exercise.yaml",
    solution = "//solutions/nim:files",
    starter = "//starter/nim:files",
    suite = [
        "computer_test.cpp",
        "saving_test.cpp",
    ],
)

# The reference's own unit tests, and those of the referee's reading of a screen.
tool_test(
    name = "unit_test",
    srcs = [
        "reference_test.cpp",
        "screen_test.cpp",
    ],
    deps = [
        ":nim_referee_parts",
        "//solutions/nim:parts",
        "//tools/engine/base",
        "//tools/formats/libraries:rapidcheck",
    ],
)
