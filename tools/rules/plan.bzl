"""How students' code is built. Bazel's rules load this, and the engine gets it as plan.h."""

PLAN = {
    # What a rubric has unless it says otherwise.
    "CFlags": ["-std=gnu17"],
    "CppFlags": ["-std=c++20"],
    "LinkFlags": ["-lm"],
    "Warnings": ["-Wall", "-Wextra"],
    # With these a wrong index or pointer stops the program at once, and the report names the line.
    "Sanitizers": [
        "-fsanitize=address,bounds,null,return,integer-divide-by-zero",
        "-fno-sanitize-recover=all",
        "-D_GLIBCXX_ASSERTIONS",
    ],
    # g++ 12's sanitizers clash with the addresses that new kernels give to a PIE.
    "SanitizerLinkFlags": ["-no-pie"],
    # Of two sources that differ only in these endings, the earlier takes the place of the later.
    "SourceEndings": [".c", ".cc", ".cxx", ".cpp"],
}
