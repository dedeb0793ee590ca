// Tries a student's work: the visible part of the graded suite, on the engine that grades.
#pragma once

#include "tools/engine/model/grade.h"
#include "tools/student/work.h"

namespace parlor {

struct CheckResult {
  Work work;
  Evidence evidence;
  Grade grade;

  const Rubric& rubric() const { return work.exercise.rubric; }
};

// Throws if the tools fail, which is never the student's fault.
CheckResult tryWork(const Workspace& workspace, Work work);

// Null if there is none.
const TestResult* firstFailure(const TaskResult& task);

// In the form of docs/results.md.
std::string resultsJson(const CheckResult& result);

}  // namespace parlor
