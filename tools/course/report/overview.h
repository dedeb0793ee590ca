// The figures of a whole class, for staff.
#pragma once

#include "tools/course/results/result.h"

namespace parlor {

// It counts people, so not an upload that is named after a group.
struct Overview {
  struct TaskRate {
    const Task* task = nullptr;
    size_t judged = 0;    // Students; for a manual task, those who have their mark.
    size_t complete = 0;  // Of those, with full marks.
    size_t partial = 0;
    double meanScore = 0;
  };

  struct CommonFailure {
    std::string task;  // Its id.
    size_t count = 0;
    const Result* example = nullptr;
    const TestResult* test = nullptr;  // The example's.
  };

  // Only students with the status `graded` count towards these. The scores leave out each task
  // that somebody has no mark for yet, and the letters leave out whoever waits for one.
  std::vector<double> scores;  // Rising.
  double maxScore = 0;
  Strings leftOut;  // The ids of those tasks.
  std::vector<TaskRate> tasks;
  std::vector<CommonFailure> failures;  // The commonest first, but extra credit last.
  std::string letters;                  // "A 3, B 1, F 2"

  size_t students = 0;
  std::string statuses;  // "6 graded, 1 missing"

  double mean() const;
  double median() const;
};

// It points into its arguments.
Overview overviewOf(const Rubric& rubric, const std::vector<Result>& results);

// "Not marked yet: own_ideas for 5 students.", or "".
std::string describeUnmarked(const std::vector<Result>& results);

}  // namespace parlor
