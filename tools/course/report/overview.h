// The figures of a whole class, for staff.
#pragma once

#include "tools/course/results/result.h"

namespace parlor {

// It counts people, so not an upload that is named after a group.
struct Overview {
  struct TaskRate {
    const Task* task = nullptr;
    size_t students = 0;
    size_t unmarked = 0;  // Of those; they are left out of the mean.
    size_t complete = 0;  // With full marks.
    size_t partial = 0;
    double meanScore = 0;
  };

  struct CommonFailure {
    std::string task;  // Its id.
    size_t count = 0;
    size_t tried = 0;  // The students for whom triedTask() holds.
    const Result* example = nullptr;
    const TestResult* test = nullptr;  // The example's.
  };

  // Only students with the status `graded` count towards these, each with the score that
  // grades.csv has. The letters leave out open grades.
  std::vector<double> scores;  // Rising.
  double mean = 0;
  double median = 0;
  double maxScore = 0;
  std::string caveat;  // Whom they leave out, and how many are open. Whole sentences, or empty.
  std::vector<TaskRate> tasks;
  std::vector<CommonFailure> failures;  // The commonest first, but extra credit last.
  std::string letters;                  // "A 3, B 1, F 2"

  size_t students = 0;
  std::string statuses;  // "6 graded, 1 missing"
};

// Whether the work has a start on the task that compiles, so that its failures say something.
bool triedTask(const Result& result, const TaskResult& task);

// It points into its arguments.
Overview overviewOf(const Rubric& rubric, const std::vector<Result>& results);

// index.html. It links to the other pages that are in `out`.
std::string classHtml(const Rubric& rubric, const std::vector<Result>& results,
                      const fs::path& out);

}  // namespace parlor
