// samples.yaml: submissions whose grades are known. docs/exercise_yaml.md describes it.
#pragma once

#include "tools/engine/model/submission.h"

namespace parlor {

struct Sample {
  std::string name;
  Files files;  // Laid over the starter already.
  // With none of these three, it earns full marks.
  std::optional<Strings> loses;  // Just these are short of full marks.
  std::optional<Strings> earns;  // These have full marks, and the others nothing.
  std::string grade;
  Strings ignore;
  std::string title;  // What a student is told if their tests miss it.
  std::string folder;
  bool builds = true;
};

// The reference, the starter, and then those of the exercise's samples.yaml if it has one.
std::vector<Sample> readSamples(const Exercise& exercise);

}  // namespace parlor
