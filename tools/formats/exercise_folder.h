// Reads an exercise from its folder.
#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

// A built-in exercise by its name, or an instructor's by its folder. Throws UsageError.
Exercise loadExercise(const std::string& nameOrFolder);

// Its exercise.yaml, after those that it extends.
std::vector<fs::path> rubricFiles(const std::string& nameOrFolder);

Strings builtInExercises();

// The files and folders that decide an exercise's results. An instructor's folder may hold more.
std::vector<fs::path> gradingParts(const Exercise& exercise);

}  // namespace parlor
