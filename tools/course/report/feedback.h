// All that a student is told. This is the one place that decides what a student may see: the text,
// the page and Gradescope's results only lay out a Feedback. Every string in it is printable.
#pragma once

#include "tools/course/results/result.h"

namespace parlor {

struct ShownFailure {
  std::string name;     // A sentence, with the verdict if that says more than "failed".
  std::string message;  // Empty where the rubric allows only the name.
  std::vector<Finding> findings;
};

struct ShownTask {
  enum class State {
    kFull,
    kPart,
    kNone,
    kOptional,
    kUnmarked
  };  // kOptional: unearned extra credit.

  std::string id;
  std::string title;
  double score = 0;
  double maxScore = 0;
  bool extraCredit = false;
  State state = State::kNone;
  std::vector<ShownFailure> failures;
  Strings passed;         // The tests' names.
  bool attempted = true;  // If not, its failures are left out, unless it is the first such.
  Strings notes;          // Whole sentences, to be read after the failures.
};

struct Feedback {
  std::string title;    // Of the exercise.
  std::string student;  // "Ada Example (ada)"
  std::string notice;   // Why nothing was graded, or empty.
  std::optional<double> score;
  double maxScore = 0;
  std::string grade;
  Strings total;  // How it comes about; empty if it is just the sum of what the tests gave.
  std::vector<Finding> comments;  // A marker's.
  Strings repairs;
  Strings warnings;  // The compiler's, if they may explain lost marks.
  Strings remarks;   // Faults that cost nothing.
  std::vector<ShownTask> tasks;
  std::string goal;  // A sentence that leads to the steps.
  Strings steps;
};

Feedback feedbackFor(const Exercise& exercise, const Result& result);

// What the visible tests alone say. It has no score, and nothing that depends on a hidden test.
Feedback visibleFeedbackFor(const Exercise& exercise, const Result& result);

// The lines of Feedback::total.
Strings stepsOfTotal(const Result& result);

// "nim.cpp:12"
std::string placeOf(const Finding& finding);

inline bool isMarked(const TaskResult& task) { return !task.manual || task.mark; }
// Whether a person has yet to give a mark that can change this grade.
inline bool awaitsMark(const Result& result, const TaskResult& task) {
  return result.status == Status::kGraded && !result.givenTotal && !isMarked(task) &&
         (task.maxScore > 0 || result.withheld);
}

inline bool isFailure(const GradedTest& test) { return !test.voided && test.isFailure(); }

// Whether the task has its full marks or, if it is worth none, passes its tests.
bool isComplete(const TaskResult& task);

}  // namespace parlor
