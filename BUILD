exports_files([
    ".bazelrc",
    ".bazelversion",
    ".clang-tidy",
    "LICENSE",
    "WORKSPACE",
])
