// The figures of a whole class, for staff.
#pragma once

#include "tools/course/results/result.h"

namespace parlor {

struct Overview {
  struct TaskRate {
    const Task* task = nullptr;
    size_t complete = 0;  // Students with full marks.
    size_t partial = 0;
    double meanScore = 0;
  };
  struct CommonFailure {
    std::string task;  // Its id.
    size_t count = 0;
    const Result* example = nullptr;
    const TestResult* test = nullptr;  // The example's.
  };

  // Only students with the status `graded` count towards these four.
  std::vector<double> scores;  // Rising.
  std::vector<TaskRate> tasks;
  std::vector<CommonFailure> failures;  // The commonest first, but extra credit last.
  std::string letters;                  // "A 3, B 1, F 2"

  std::string statuses;                  // "6 graded, 1 missing"
  std::vector<const Result*> needALook;  // The grader's errors first.

  double mean() const;
  double median() const;
};

// It points into its arguments.
Overview overviewOf(const Rubric& rubric, const std::vector<Result>& results);

// Why staff should look at this result, in printable text; usually nothing.
Strings reasonsToLook(const Result& result);

}  // namespace parlor
