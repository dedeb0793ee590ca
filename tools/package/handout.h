// What students are given.
#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

// Writes the folder `dir` and `dir`.zip: the starter, its pages and a README. A starter that has a
// BUILD file comes as a Bazel workspace of its own, with check and submit. Throws UsageError, and
// writes nothing, if `dir` already holds files or if the handout would give something away.
void writeHandout(const Exercise& exercise, const fs::path& dir);

}  // namespace parlor
