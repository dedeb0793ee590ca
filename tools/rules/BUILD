load(":cc.bzl", "handout_files")

exports_files(glob(
    ["*.sh"],
    allow_empty = True,
))

handout_files()
