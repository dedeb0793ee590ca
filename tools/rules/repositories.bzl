"""The external repositories: the system's copy where there is one, else a pinned download."""

def _use_or_download(ctx):
    for folder in ctx.attr.folders:
        if ctx.path(folder).exists:
            for entry in ctx.path(folder).readdir():
                ctx.symlink(entry, entry.basename)
            return
    ctx.download_and_extract(
        url = ctx.getenv("PARLOR_MIRROR", "https://github.com") + "/" + ctx.attr.archive,
        sha256 = ctx.attr.sha256,
        stripPrefix = ctx.attr.strip_prefix,
    )

_ATTRIBUTES = {
    "archive": attr.string(),
    "folders": attr.string_list(),
    "sha256": attr.string(),
    "strip_prefix": attr.string(),
}

_rules = repository_rule(_use_or_download, attrs = _ATTRIBUTES)

_SYSTEM_LIBRARY = """\
load("@rules_cc//cc:defs.bzl", "cc_library")

cc_library(name = "{}", visibility = ["//visibility:public"], {})
"""

def _googletest(ctx):
    if not ctx.path("/usr/include/gtest/gtest.h").exists:
        _use_or_download(ctx)
        return
    ctx.file("BUILD", "".join([
        _SYSTEM_LIBRARY.format("gtest", 'linkopts = ["-lgtest", "-pthread"]'),
        'cc_library(name = "gtest_main", visibility = ["//visibility:public"],',
        ' linkopts = ["-lgtest_main"], deps = [":gtest"])',
    ]))

_googletest_repository = repository_rule(_googletest, attrs = _ATTRIBUTES)

# It came with clang_createIndexWithOptions.
_OLDEST_LIBCLANG = 17

def _libclang(ctx):
    # The newest that is installed, or an empty library, as on many students' machines.
    found = None
    for version in range(_OLDEST_LIBCLANG, _OLDEST_LIBCLANG + 20):
        header = ctx.path("/usr/lib/llvm-{}/include/clang-c/Index.h".format(version))
        ctx.watch(header)
        if header.exists:
            found = version
    details = ""
    if found:
        ctx.symlink("/usr/lib/llvm-{}/include/clang-c".format(found), "include/clang-c")
        details = 'hdrs = glob(["include/**"]), includes = ["include"], linkopts = ["-lclang-{}"]'.format(found)
    ctx.file("BUILD", _SYSTEM_LIBRARY.format("libclang", details))
    ctx.file("defs.bzl", "LIBCLANG_VERSION = {}\n".format(found))

_libclang_repository = repository_rule(_libclang)

def _rules_python(ctx):
    # Bazel loads these while it looks for toolchains; the real ones would be a download.
    ctx.file("python/BUILD")
    ctx.file("python/defs.bzl", "".join([
        "def {0}(**arguments):\n    native.{0}(**arguments)\n".format(name)
        for name in ["py_binary", "py_library", "py_test"]
    ]))

_rules_python_repository = repository_rule(_rules_python)

# buildifier: disable=unnamed-macro
def parlor_repositories():
    """Declares what Parlor needs, but for what the WORKSPACE has already declared."""
    for repository, name, details in [
        (_rules, "rules_cc", dict(
            folders = ["/usr/share/bazel/rules/cc"],
            archive = "bazelbuild/rules_cc/releases/download/0.0.9/rules_cc-0.0.9.tar.gz",
            sha256 = "2037875b9a4456dce4a79d112a8ae885bbc4aad968e6587dca6e64f3a0900cdf",
            strip_prefix = "rules_cc-0.0.9",
        )),
        (_rules, "bazel_skylib", dict(
            folders = ["/usr/share/bazel/tools/skylib"],
            archive = "bazelbuild/bazel-skylib/releases/download/1.3.0/bazel-skylib-1.3.0.tar.gz",
            sha256 = "74d544d96f4a5bb630d465ca8bbcfe231e3594e5aae57e1edbf17a6eb3ca2506",
        )),
        (_googletest_repository, "googletest", dict(
            archive = "google/googletest/archive/refs/tags/release-1.12.1.tar.gz",
            sha256 = "81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2",
            strip_prefix = "googletest-release-1.12.1",
        )),
        (_libclang_repository, "libclang", {}),
        (_rules_python_repository, "rules_python", {}),
    ]:
        if not native.existing_rule(name):
            repository(name = name, **details)
