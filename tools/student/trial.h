// Tries a student's work: the visible part of the graded suite, on the engine that grades.
#pragma once

#include "tools/engine/model/grade.h"
#include "tools/student/work.h"

namespace parlor {

// A program of visible tests. Its main is visible_main.cpp.
struct VisibleSuite {
  fs::path program;
  Strings arguments;
};

struct CheckSetup {
  Workspace workspace;
  std::vector<VisibleSuite> suites;  // The first also runs the tests that the rubric declares.
  fs::path inspect;                  // Empty where libclang is not installed.
};

struct Trial {
  Work work;
  Rubric
      rubric;  // The exercise's, and a task of no points for each suite of tests that is no task.
  Evidence evidence;
  Grade grade;
};

// Throws if the tools fail, which is never the student's fault.
Trial tryWork(const CheckSetup& setup);

// Null if there is none.
const TestResult* firstFailure(const TaskResult& task);

}  // namespace parlor
