// Grades a reference that prints more, in many ways, as its exercise's noise.yaml suggests.
#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

struct NoiseSearch {
  size_t count = 300;
  unsigned seed = 1;  // Of the first variant. Each next one has the next.
};

// Prints each variant that loses a point or is flagged. Returns whether none loses a point
// unflagged, and at most 5% are flagged.
bool searchNoise(Exercise exercise, const NoiseSearch& search);

// The GoogleTest filter that leaves out the source checks, and the tests that match `others`.
std::string filterWithoutSourceChecks(const Rubric& rubric, Strings others = {});

}  // namespace parlor
