"""Tests that drive a browser."""

load("//tools/rules:cc.bzl", "tool_test")

def browser_test(name, deps = [], in_firefox = None, **arguments):
    """Runs the program of NAME_test.cpp in Chromium, and as NAME_firefox_test in Firefox.

    Args:
      name: NAME_test.
      deps: its libraries, besides the browser and the workplace.
      in_firefox: a GoogleTest filter, for a file in which only some tests use a browser.
      **arguments: passed to cc_test.
    """
    tags = ["no-sandbox"]  # The grader has its own, which needs the real users.
    tool_test(
        name = name,
        size = "large",
        srcs = [name + ".cpp"],
        tags = tags,
        deps = deps + ["//tests/end_to_end:browser", "//tests/end_to_end:workplace"],
        **arguments
    )
    native.sh_test(
        name = name.removesuffix("_test") + "_firefox_test",
        size = "large",
        srcs = [name],
        data = [name],
        args = ["--gtest_filter=" + in_firefox] if in_firefox else [],
        env = {"PARLOR_BROWSER_KIND": "firefox"},
        tags = tags,
    )
