"""Runs clang-tidy as a Bazel aspect, so that only what has changed is checked again."""

load("//tools/rules:unit.bzl", "UnitInfo")

_ONE_LINE_NIM = "starter/nim/nim.cpp"

def _written_sources(ctx):
    """A unit's parts are checked one by one, which also shows that each compiles alone."""
    lists = [it[UnitInfo].parts if UnitInfo in it else it.files.to_list() for it in ctx.rule.attr.srcs]
    return [source for sources in lists for source in sources]

def _tidy(target, ctx):
    if CcInfo not in target or target.label.workspace_name or not hasattr(ctx.rule.files, "srcs"):
        return []
    contexts = [it[CcInfo].compilation_context for it in [target] + ctx.rule.attr.deps]
    context = cc_common.merge_compilation_contexts(compilation_contexts = contexts)
    private_headers = [file for file in ctx.rule.files.srcs if file.extension == "h"]
    stamps = []
    for source in _written_sources(ctx):
        if source.extension not in ["c", "cpp"] or source.path == _ONE_LINE_NIM:
            continue
        stamp = ctx.actions.declare_file("{}.{}.tidy".format(target.label.name, source.basename))
        is_test = source.path.startswith(("tests/", "tools/suite/")) or source.path.endswith("_test.cpp")
        parsed = ctx.attr.parsed_headers + (".for_tests" if is_test else "")
        language = ["-std=gnu17"] if source.extension == "c" else ["-std=c++20", "-include-pch", parsed]
        flags = language + ["-iquote."]
        flags += ["-isystem" + folder for folder in context.system_includes.to_list()]
        flags.append("-iquote" + ctx.bin_dir.path)  # For generated headers.
        ctx.actions.run_shell(
            command = 'stamp=$1; shift; clang-tidy-22 --quiet "$@" >"$stamp" 2>&1 || { cat "$stamp"; exit 1; }',
            arguments = [stamp.path, source.path, "--"] + flags,
            inputs = depset([source, ctx.file._config] + private_headers, transitive = [context.headers]),
            outputs = [stamp],
            execution_requirements = {"no-sandbox": ""},  # It would hide parsed headers under /tmp.
            mnemonic = "ClangTidy",
            progress_message = "Linting " + source.short_path,
            use_default_shell_env = True,
        )
        stamps.append(stamp)
    return [OutputGroupInfo(clang_tidy = stamps)]

clang_tidy = aspect(_tidy, attrs = {
    "parsed_headers": attr.string(doc = "The path of the precompiled header that lint.sh makes."),
    "_config": attr.label(default = "//:.clang-tidy", allow_single_file = True),
})
