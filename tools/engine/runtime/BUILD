# The engine compiles these itself, with the compiler that it has.
filegroup(
    name = "sources",
    srcs = glob([
        "*.c",
        "*.cpp",
        "*.h",
    ]),
    visibility = ["//tools:engine_and_above"],
)

# So that a handout's checker needs no file beside it.
genrule(
    name = "texts",
    srcs = [":sources"],
    outs = ["texts.inc"],
    cmd = """for file in $(SRCS); do
      printf '{"%s", R"text(' "$$(basename "$$file")"; cat "$$file"; echo ')text"},'
    done >$@""",
    visibility = ["//tools/engine/compile:__pkg__"],
)
