"""Joins a package's sources into one unit, so that the headers they share are parsed only once."""

UnitInfo = provider("What a unit is made of.", fields = {"parts": "The source files, in order."})

# With #line, errors, debuggers and __FILE__ name the file that was written.
_JOIN = 'unit=$1; shift; for part; do echo "#line 1 \\"$part\\""; cat "$part"; echo; done >"$unit"'

def _unit(ctx):
    unit = ctx.actions.declare_file(ctx.label.name + ".cpp")
    ctx.actions.run_shell(
        command = _JOIN,
        arguments = [unit.path] + [part.path for part in ctx.files.srcs],
        inputs = ctx.files.srcs,
        outputs = [unit],
        execution_requirements = {"no-sandbox": ""},  # It would take longer than the work.
        mnemonic = "JoinSources",
        use_default_shell_env = True,
    )
    return [DefaultInfo(files = depset([unit])), UnitInfo(parts = ctx.files.srcs)]

_unit_rule = rule(_unit, attrs = {"srcs": attr.label_list(allow_files = [".cpp"])})

def as_one_unit(name, srcs):
    """Joins the .cpp files of `srcs`, whose private names must not clash.

    Args:
      name: the target that compiles them.
      srcs: sources and headers.

    Returns:
      `srcs`, with the unit in place of those files.
    """
    parts = [source for source in srcs if source.endswith(".cpp")]
    if len(parts) < 2:
        return srcs
    _unit_rule(name = name + "_unit", srcs = parts)
    return [name + "_unit"] + [source for source in srcs if source not in parts]
