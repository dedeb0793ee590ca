load("//tests/cpp:steps.bzl", "STEPS")

NAMES = [step.split("/")[-1] for step in STEPS]

# The list that tools/student/commands.h describes.
genrule(
    name = "course",
    outs = ["course.txt"],
    cmd = "printf '%s\\n' 'format 1' {} >$@".format(" ".join([
        "'{0} starter/{1} ../tests/{1}/{0}_manifest {2}'".format(
            name,
            step,
            "../tools/student/checker" if "/" in step else "../tests/{0}/{0}_checker".format(name),
        )
        for name, step in zip(NAMES, STEPS)
    ])),
    visibility = ["//tests/lessons:__pkg__"],
)

# //starter:check walks the lessons and the games in order.
[sh_binary(
    name = command,
    srcs = ["//tools/student:checker"],
    args = [command],
    data = [":course"] + ["//:" + name + part for name in NAMES for part in [
        "_checker",
        "_manifest",
    ]],
    env = {"PARLOR_COURSE": "$(rootpath :course)"},
) for command in [
    "check",
    "hint",
    "play",
    "submit",
]]
