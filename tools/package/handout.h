// What students are given.
#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

// Whether the rubric declares any. Their exercise must be prepared before it is handed out.
bool hasVisibleTests(const Rubric& rubric);

// Writes the folder `dir` and `dir`.zip: the starter, its pages, the checker with its
// commands, and a Bazel workspace. Throws UsageError, and writes nothing, if `dir` already holds
// files or if the handout would give something away.
// One for practice holds the reference, to be shown once the tests pass.
void writeHandout(const Exercise& exercise, const fs::path& dir, bool isForPractice = false);

struct CourseStep {
  std::string name;  // The assignment's.
  Exercise exercise;
  bool isReleased = true;
  bool isSecret = false;  // It is not due yet, so no other step may give it away.
};

// The same for all the steps of a course that are released.
void writeCourseHandout(const std::string& title, std::vector<CourseStep> steps,
                        const fs::path& dir, bool isForPractice);

}  // namespace parlor
