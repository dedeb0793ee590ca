// What the parts of the suite library share while they grade one student.
#pragma once

#include "tools/compile/compiler.h"
#include "tools/model/result.h"
#include "tools/suite/session.h"

namespace parlor {

struct State {
  // From the variables that tools/grade/grader.cpp sets.
  State();

  Exercise exercise;
  std::string exerciseHash;
  Cache cache;
  Sandbox sandbox;
  Files submission;
  Compiler compiler;

  Result result;
  std::set<int> seeds;
  int timeouts = 0;

  // Of the test that is running.
  TestResult test;
  std::optional<double> credit;
};

State& state();

// A value that depends only on the exercise, worked out once for the whole class. A Failure while
// making it is the exercise's fault, not the student's.
std::string rememberForClass(const std::string& key, const std::function<std::string()>& make);

// As build(), from the reference in place of the submission.
const Program& buildReference(const Recipe& recipe);

}  // namespace parlor
