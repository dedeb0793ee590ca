// Reads exercise.yaml. docs/exercise_yaml.md describes each key.
#pragma once

#include "tools/engine/model/rubric.h"

namespace parlor {

// The exercise that this exercise.yaml `extends`, or "".
std::string extendedExercise(const fs::path& file);

// Reads an exercise.yaml, or with `base` the changes that it makes to another exercise.
// A mistake throws a UsageError with its line and a suggestion.
Rubric readRubric(const fs::path& file, const Rubric* base = nullptr);

class Yaml;
std::vector<Letter> readLetters(const Yaml& value);  // The best first.

}  // namespace parlor
