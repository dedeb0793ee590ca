#pragma once

#include "tools/grader/grader.h"

namespace parlor {

// Counts how far `check`, which runs only the visible tests, foretells grades.
struct Foresight {
  int falling = 0;      // Programs that lose marks.
  int foretold = 0;     // Those for which it shows each task that loses any.
  int falseAlarms = 0;  // Programs for which it fails a task that is given in full.

  void add(const Rubric& rubric, const Evidence& evidence);
  std::string summary() const;
};

struct Verification {
  Strings lines;     // A sample each.
  Strings problems;  // None if the exercise is sound.
  Foresight foresight;
};

// Checks that the reference and each sample get what they should, that the starter builds, that
// each task catches a seeded bug, has a hint and is on the page, and that results repeat. With
// `only`, it just grades the samples whose names contain one of those.
Verification verify(const Exercise& exercise, Grader& grader, int jobs, const Strings& only);

}  // namespace parlor
