// All that a student is told. This is the one place that decides what a student may see: the text,
// the page and Gradescope's results only lay out a Feedback. Every string in it is printable.
#pragma once

#include <algorithm>

#include "tools/course/results/result.h"

namespace parlor {

struct ShownFailure {
  std::string name;     // A sentence, with the verdict if that says more than "failed".
  std::string message;  // Empty where the rubric allows only the name.
  std::vector<Finding> findings;
};

struct ShownTask {
  // kOptional is unearned extra credit.
  enum class State { kFull, kPart, kNone, kOptional, kUnmarked };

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

struct ShownStep {
  std::string task;  // Its id. That task always has something to read.
  std::string text;
};

struct Feedback {
  std::string title;        // Of the exercise.
  std::string student;      // "Ada Example (ada)"
  std::string notice;       // What to know before all else, such as why nothing was graded.
  std::string buildNotice;  // A heading, if code does not compile,
  std::string buildError;   // and why, if the rubric allows. The tasks do not repeat it.
  std::optional<double> score;
  bool isOpen = false;  // The score is only "so far", and has no letter.
  double maxScore = 0;
  std::string grade;
  Strings total;  // How it comes about; empty if it is just the sum of what the tests gave.
  std::vector<Finding> comments;  // A marker's, each with any points that it costs.
  Strings repairs;
  Strings warnings;  // The compiler's, if they may explain lost points.
  Strings remarks;   // Faults that cost nothing.
  std::vector<ShownTask> tasks;
  std::string goal;  // A sentence that leads to the steps.
  std::vector<ShownStep> steps;
};

Feedback feedbackFor(const Exercise& exercise, const Result& result);

// For a group whose members' scores differ: what the tests showed, and nothing of any one member.
Feedback groupFeedbackFor(const Exercise& exercise, const Result& result);

// What the visible tests alone say. It has no score, and nothing that depends on a hidden test.
Feedback visibleFeedbackFor(const Exercise& exercise, const Result& result);

std::string asHtml(const Feedback& feedback);
std::string asText(const Feedback& feedback);

// Parts of that text. Each is empty or ends with a newline.
std::string openingText(const Feedback& feedback);  // All that comes before the tasks.
std::string taskText(const ShownTask& task);        // Failures and notes.

struct NextSteps {
  struct Step {
    const Task* task = nullptr;
    double gain = 0;       // After the steps before it.
    bool unlocks = false;  // Some of the gain is from tasks that wait for this one.
  };

  std::string letter;  // Empty if there is no better letter, or none within reach.
  double gap = 0;      // The points to that letter.
  std::vector<Step> steps;
};

// Few tasks that reach the next letter, after any late penalty; none of them is spare. If one task
// is enough, it is the one that is nearest to passing. A task comes after those that it needs. With
// no letter to aim for, the steps are the three that are nearest to passing.
NextSteps nextSteps(const Rubric& rubric, const Result& result);

// "nim.cpp:12"
std::string placeOf(const Finding& finding);

inline bool isMarked(const TaskResult& task) { return !task.manual || task.mark; }
// Whether a person has yet to give a mark that can change this grade.
inline bool awaitsMark(const Result& result, const TaskResult& task) {
  return result.status == Status::kGraded && !result.givenTotal && !isMarked(task) &&
         (task.maxScore > 0 || result.withheld);
}

inline bool isFailure(const GradedTest& test) { return !test.voided && test.isFailure(); }

inline bool failsToCompile(const GradedTest& test) {
  return isFailure(test) && test.verdict == kDoesNotCompile;
}
inline bool hasBuildError(const TaskResult& task) {
  return std::ranges::any_of(task.tests, failsToCompile);
}

// Whether the task has its full points or, if it is worth none, passes its tests.
bool isComplete(const TaskResult& task);
ShownTask::State stateOf(const TaskResult& task);

// For staff: "open" stands in for the letter of an open grade.
inline std::string shownGrade(const Result& result) {
  if (result.isExcused) return "excused";
  return result.open.empty() || result.status == Status::kError ? printable(result.grade) : "open";
}

// Empty for an error.
inline std::string shownScore(const Result& result) {
  if (result.isExcused) return "EX";
  return result.status == Status::kError ? "" : formatNumber(result.score);
}

}  // namespace parlor
