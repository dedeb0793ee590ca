#pragma once

#include "tools/grader/grader.h"

namespace parlor {

struct Verification {
  Strings lines;     // A sample each.
  Strings problems;  // None if the exercise is sound.
};

// Checks that the reference and each sample get what they should, that the starter builds, that
// each task catches a seeded bug, has a hint and is on the page, and that results repeat. With
// `only`, it just grades the samples whose names contain one of those.
Verification verify(const Exercise& exercise, Grader& grader, int jobs, const Strings& only);

}  // namespace parlor
