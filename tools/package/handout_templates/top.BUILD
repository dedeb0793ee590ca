# What the targets in starter/ run.
{{#exercises}}
alias(
    name = "{{name}}_checker",
    actual = ".parlor/run.sh",
    visibility = ["//visibility:public"],
)

alias(
    name = "{{name}}_manifest",
    actual = "{{manifest}}",
    visibility = ["//visibility:public"],
)

{{/exercises}}
# Makes `tools/bazel test //...` run the visible tests.
test_suite(
    name = "tests",
    tests = [{{#exercises}}"//{{package}}:tests", {{/exercises}}],
)
