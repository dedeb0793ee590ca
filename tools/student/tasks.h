// The tasks of an exercise, as its hints.md lists them:
//
//   ## task_id: Title
//   Source checks: formatting=10 naming=20
//   1. A question.
//   2. A nudge.
#pragma once

#include <vector>

#include "tools/student/work.h"

namespace parlor {

// One visible test or source check.
struct Trial {
  std::string name;
  bool passed = false;
  std::string failure;
  std::string rerun;  // The command that runs just this test.
};

struct Assignment {
  std::string id;
  std::string title;
  Strings sourceChecks;
  Strings hints;
  std::vector<Trial> trials;
  bool extraCredit = false;
  bool chosen = false;   // The student asked about this one.
  bool skipped = false;  // Some of its tests were not run, to save time.

  const Trial* firstFailure() const;  // Null if there is none.
};

using Assignments = std::vector<Assignment>;

Assignments parseHints(std::string_view text);

// The task with this id. A suite of tests that is no task is added at the end, under its own name.
Assignment& assignmentFor(Assignments& tasks, const std::string& id);

// The line, from 1, of the heading or else the table row that has `id` in backticks; 0 if none.
size_t lineOfRule(std::string_view page, std::string_view id);

// The hints that the student has had, and one more. `memory` is a file that keeps count.
std::string nextHint(const Assignment& task, const fs::path& memory);

}  // namespace parlor
