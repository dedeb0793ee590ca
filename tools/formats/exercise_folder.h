// Reads an exercise from its folder.
#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

// A built-in exercise by its name, or an instructor's by its folder. Throws UsageError.
Exercise loadExercise(const std::string& nameOrFolder);

// Its exercise.yaml, after those that it extends.
std::vector<fs::path> rubricFiles(const std::string& nameOrFolder);

Strings builtInExercises();
bool isLesson(const Exercise& exercise);  // A built-in one, whose place is starter/lessons/.

// The files and folders that decide an exercise's results. An instructor's folder may hold more.
std::vector<fs::path> gradingParts(const Exercise& exercise);

// Changes with all that the evidence depends on, and with nothing that only scoring or feedback
// reads, such as points, weights, titles and `show`. It takes an exercise as it was loaded.
std::string testsHash(const Exercise& exercise);

// Reads a folder of NAME.in and NAME.out files. Throws UsageError for a file that is no part of a
// case, and for a folder with no case.
std::map<std::string, Case> readCases(const fs::path& folder);

bool mayBeRun(const fs::path& file, const std::string& bytes);

// The hints of a hints.md by task, to be given one at a time. A colon may follow the id, and
// anything after that.
//
//   ## task_id
//   1. A question.
//   2. A nudge.
std::map<std::string, Strings> parseHints(std::string_view text);

}  // namespace parlor
