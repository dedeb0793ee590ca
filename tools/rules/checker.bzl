"""checker(): the program behind a handout's check, play, hint and submit, and its source."""

load("@rules_cc//cc:defs.bzl", "cc_binary")

_SourcesInfo = provider("What a program is compiled from.", fields = ["files"])

def _collect(_target, ctx):
    own = ctx.rule.files.srcs + getattr(ctx.rule.files, "hdrs", [])
    own = [file for file in own if not file.owner.workspace_name.endswith(("googletest", "libclang"))]
    return [_SourcesInfo(files = depset(own, transitive = [it[_SourcesInfo].files for it in ctx.rule.attr.deps]))]

_sources = aspect(_collect, attr_aspects = ["deps"])

def _place(file):
    """Its path in its own workspace, by which other files include it."""
    return file.short_path.removeprefix("../{}/".format(file.owner.workspace_name))

def _archive(ctx):
    archive = ctx.actions.declare_file(ctx.label.name + ".tar.gz")
    places = {"LICENSE": ctx.file._licence}
    for name, program in {"checker": ctx.attr.checker, "inspect": ctx.attr._inspect}.items():
        files = {_place(file): file for file in program[_SourcesInfo].files.to_list()}
        units = ctx.actions.declare_file("{}.{}.units".format(ctx.label.name, name))
        ctx.actions.write(units, "".join([place + "\n" for place in files if place.endswith(".cpp")]))
        places |= files | {name + ".units": units}
    ctx.actions.run(
        executable = ctx.file._pack,
        arguments = [archive.path] + [word for place, file in places.items() for word in (file.path, place)],
        inputs = places.values(),
        outputs = [archive],
        mnemonic = "PackSource",
        use_default_shell_env = True,
    )
    return DefaultInfo(files = depset([archive]), runfiles = ctx.runfiles([archive]))

_source_archive = rule(_archive, attrs = {
    "checker": attr.label(aspects = [_sources]),
    "_inspect": attr.label(default = "//tools/inspect", aspects = [_sources]),
    "_licence": attr.label(default = "//:LICENSE", allow_single_file = True),
    "_pack": attr.label(default = ":pack_source.sh", allow_single_file = True),
})

def checker(name, visibility, tests = []):
    """Makes :name, a static program, and :name_source, from which g++ alone can build it again.

    Args:
      name: the target.
      visibility: who may use the two.
      tests: libraries of visible tests. Students get all that these are made of.
    """
    cc_binary(
        name = name,
        data = [Label("//tools/inspect")],
        linkopts = [
            "-static",
            "-s",
            # GoogleTest can send results over the network, which a static program is warned of.
            "-Wl,--wrap=getaddrinfo,--wrap=freeaddrinfo",
            "-Wl,--defsym=__wrap_getaddrinfo=abort,--defsym=__wrap_freeaddrinfo=abort",
        ],
        deps = tests + [Label("//tools/student:main")],
        visibility = visibility,
    )
    _source_archive(name = name + "_source", checker = name, visibility = visibility)
