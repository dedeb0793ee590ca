// What students are given.
#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

// Whether the rubric declares any. Their exercise must be prepared before it is handed out.
bool hasVisibleTests(const Rubric& rubric);

// Writes the folder `dir` and `dir`.zip: the starter, its pages, the checker with its
// commands, and a Bazel workspace. Throws UsageError, and writes nothing, if `dir` already holds
// files or if the handout would give something away.
void writeHandout(const Exercise& exercise, const fs::path& dir);

}  // namespace parlor
