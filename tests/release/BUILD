# What earlier releases wrote, and what was written against them. See README.md.
load("//tests/end_to_end:browser.bzl", "browser_test")

browser_test(
    name = "release_test",
    data = glob(["testdata/**"]),
    in_firefox = "*Browser*",
)
