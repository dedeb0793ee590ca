"""exercise(): compiles a hidden suite and assembles the folder that `parlor` grades with."""

load(":cc.bzl", "tool_binary", "tool_library")
load(":checker.bzl", "checker")

def _in_package(file):
    return file.owner.name

def _assemble(ctx):
    places = {"exercise.yaml": ctx.file.rubric}
    places |= {_in_package(file): file for file in ctx.files.data + ctx.files.samples}
    places |= {"starter/" + _in_package(file).removeprefix("starter/"): file for file in ctx.files.starter}
    places |= {"reference/" + _in_package(file).removeprefix("reference/"): file for file in ctx.files.solution}
    places |= {"docs/" + file.basename: file for file in ctx.files.pages}
    places |= {"suite": file for file in ctx.files.suite}
    places |= {".checker/files/" + _in_package(file): file for file in ctx.files.referee}
    places |= dict(zip([".checker/checker", ".checker/source.tar.gz"], ctx.files.checker))
    folder = ctx.actions.declare_directory(ctx.label.name)
    ctx.actions.run(
        executable = ctx.file._assemble,
        arguments = [folder.path] + [word for place, file in places.items() for word in (file.path, place)],
        inputs = places.values(),
        outputs = [folder],
        mnemonic = "AssembleExercise",
        use_default_shell_env = True,
    )
    return DefaultInfo(files = depset([folder]), runfiles = ctx.runfiles([folder]))

_folder = rule(_assemble, attrs = {
    name: attr.label_list(allow_files = True)
    for name in ["checker", "data", "pages", "referee", "samples", "solution", "starter", "suite"]
} | {
    "rubric": attr.label(allow_single_file = True),
    "_assemble": attr.label(default = ":assemble.sh", allow_single_file = True),
})

def _write_manifest(ctx):
    manifest = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.run(
        executable = ctx.executable._tool,
        arguments = [ctx.file.folder.path, manifest.path],
        inputs = [ctx.file.folder],
        outputs = [manifest],
        mnemonic = "WriteManifest",
        use_default_shell_env = True,
    )
    return DefaultInfo(files = depset([manifest]), runfiles = ctx.runfiles([manifest]))

_manifest = rule(_write_manifest, attrs = {
    "folder": attr.label(allow_single_file = True),
    # For the target, so that Parlor's libraries are not compiled a second time.
    "_tool": attr.label(default = "//tools/package:write_manifest", executable = True, cfg = "target"),
})

def _add_referee(name, files):
    """Makes :name, the visible tests, and :name_parts, which is all of them but the TESTs."""
    code = [file for file in files if "/testdata/" not in file]
    tests = [file for file in code if file.endswith("_tests.cpp")]
    tool_library(
        name = name + "_parts",
        srcs = [file for file in code if file.endswith(".cpp") and file not in tests],
        hdrs = [file for file in code if file.endswith(".h")],
        deps = [Label("//tools/suite")],
        alwayslink = True,
    )
    tool_library(name = name, srcs = tests, deps = [name + "_parts"], alwayslink = True)

def exercise(name, rubric, starter, solution, suite = [], referee = [], deps = [], data = [], pages = []):
    """Makes :name (the assembled folder) and :name_test (`parlor verify` on it).

    hints.md, samples.yaml, noise.yaml, samples/ and example_class/ of the package come along by themselves.

    Args:
      name: the exercise's name.
      rubric: its exercise.yaml.
      starter: a filegroup of what students get.
      solution: a filegroup of the reference, which is laid over the starter.
      suite: sources and headers of the hidden suite; none if the rubric says it all.
      referee: the files of the folder referee/, which students get and grading runs too. The visible
        tests are its *_tests.cpp, and testdata/ is not compiled.
      deps: libraries that the hidden suite needs besides the suite library and the referee.
      data: files of this package that the rubric or the suite reads.
      pages: Markdown pages for students; the exercise's own is NAME.md.
    """
    visible = [name + "_referee"] if referee else []
    if referee:
        _add_referee(visible[0], referee)
        checker(name + "_checker", tests = visible, visibility = ["//:__pkg__"])
    else:
        native.alias(name = name + "_checker", actual = Label("//tools/student:checker"), visibility = ["//:__pkg__"])
    if suite or referee:
        tool_binary(name = name + "_suite", srcs = suite, deps = deps + visible + [Label("//tools/grader:suite_main")])
    parts = {
        "data": depset(data + native.glob(["hints.md"], allow_empty = True)).to_list(),
        "referee": referee,
        "rubric": rubric,
        "samples": native.glob(["samples.yaml", "noise.yaml", "samples/**", "example_class/**"], allow_empty = True),
        "solution": [solution],
        "starter": [starter],
    }
    _folder(
        name = name,
        checker = [name + "_checker", name + "_checker_source"] if referee else [],
        suite = [name + "_suite"] if suite or referee else [],
        pages = pages,
        visibility = ["//:__pkg__", "//tests:__subpackages__", "//tools:__subpackages__"],
        **parts
    )

    # For `check` in this workspace, which should not wait for the hidden suite.
    _folder(name = name + "_without_suite", **parts)
    _manifest(
        name = name + "_manifest",
        folder = name + "_without_suite",
        visibility = ["//:__pkg__"],
    )
    native.sh_test(
        name = name + "_test",
        size = "large",
        srcs = [Label("//tools/cli:run.sh")],
        args = ["$(rootpath {})".format(Label("//tools/cli:parlor_without_exercises")), "verify", "$(rootpath :{})".format(name)],
        data = [name, Label("//tools/cli:parlor_without_exercises")],
        tags = ["no-sandbox"],  # The grader has its own, which needs the real users.
    )
