// A student's work, and what it comes to with the starter.
#pragma once

#include "tools/engine/model/exercise.h"
#include "tools/engine/model/layers.h"

namespace parlor {

struct Submission {
  Files files;             // What was handed in, tidied. It may hold .git/ or history.bundle.
  std::string unreadable;  // Why nothing can be graded; empty if something can.
  std::string trouble;     // The same, where the machine is at fault and not the student.
  Strings repairs;         // Each thing that intake changed or left out.
  Strings review;          // Why a person should take a look.
  Strings doubts;          // Why a person should take a look if the work loses marks.
};

// What is graded: the submission laid over the starter, with protected files put back. What the
// student and staff should be told is added to `submission`.
Files filesToGrade(const Exercise& exercise, Submission& submission);

// The one of `files` that the rubric's `build` starts from, or "".
std::string buildFileIn(const Files& files, const Exercise& exercise);

bool isPartOfBuild(const std::string& name);  // For make or CMake, in any folder.

// Takes out of `files`, and returns, the visible tests that an earlier handout kept beside the
// student's work: each file that includes Parlor's suite library, and all of a folder `referee`
// that has one.
Files takeReferee(Files& files);

}  // namespace parlor
