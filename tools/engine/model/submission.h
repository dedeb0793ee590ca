// A student's work, and what it comes to with the starter.
#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

struct Submission {
  Files files;             // What was handed in, tidied. It may hold .git/ or history.bundle.
  std::string unreadable;  // Why nothing can be graded; empty if something can.
  std::string trouble;     // The same, where the machine is at fault and not the student.
  Strings repairs;         // Each thing that intake changed or left out.
  Strings review;          // Why a person should take a look.
  Strings doubts;          // Why a person should take a look if the work loses marks.
};

// Lays `files` over `base`. A source file replaces its twin in the other language: nim.c, nim.cpp.
Files layOver(Files base, const Files& files);

// What is graded: the submission laid over the starter, with protected files put back. What the
// student and staff should be told is added to `submission`.
Files overlay(const Exercise& exercise, Submission& submission);

// The name under which `files` holds this source file or its twin, or "". Of two twins it is the
// one that takes the other's place: nim.c before nim.cpp, unless only nim.cpp has main.
std::string findSource(const Files& files, const std::string& name);

// The order of twins: the lower takes the place of the higher.
size_t twinRank(const std::string& source);

// Takes the visible tests out of `files`, and returns them: each file that includes Parlor's suite
// library, and all of a folder `referee` that has one.
Files takeReferee(Files& files);

}  // namespace parlor
