load("//tools/rules:student.bzl", "{{rule}}", "student_tools")

{{#targets}}
{{rule}}(
    name = "{{target}}",
    srcs = glob(
        ["**/*.c", "**/*.cc", "**/*.cpp", "**/*.cxx"],
        allow_empty = True,
        exclude = [{{others}}],
    ),
    hdrs = glob(["**/*.h", "**/*.hh", "**/*.hpp", "**/*.hxx", "**/*.tpp"], allow_empty = True),
    conlyopts = [{{c}}],
    cxxopts = [{{cpp}}],
    linkopts = [{{link}}],
)

{{/targets}}
student_tools(name = "{{name}}")
