// From evidence to points and letters.
#pragma once

#include <optional>
#include <set>

#include "tools/engine/model/evidence.h"
#include "tools/engine/model/rubric.h"

namespace parlor {

// Points that people give or take, and why.
struct Adjustment {
  double points = 0;
  std::string reason;
};

// What the course has decided about one student.
struct Decisions {
  std::set<std::pair<std::string, std::string>> voided;  // Task and test.
  std::map<std::string, Adjustment> marks;               // By task, in place of its tests.
  std::vector<Adjustment> adjustments;                   // To the total.
  std::optional<double> kept;                            // An earlier score, as the least.
  std::optional<double> total;                           // With this, nothing else counts.
};

struct GradedTest : TestResult {
  bool voided = false;
};

struct TaskResult {
  std::string id;
  std::string title;
  double score = 0;
  double maxScore = 0;
  bool extraCredit = false;
  bool manual = false;
  std::optional<double> mark;  // Given by a person.
  std::string note;            // For the student: a mark's reason, or an unmet prerequisite.
  std::vector<GradedTest> tests;

  bool isHidden() const;  // By another task's bug, so that nothing in it was judged.
};

struct Grade {
  double score = 0;  // Meaningless for Status::kError.
  std::string letter;
  std::vector<TaskResult> tasks;  // Those of the rubric, in its order.

  double sumOfTasks() const;
};

// A task earns its points times the weighted mean fraction of its tests that are not voided (all
// its points if every test is). The total is never below 0. Scores have two decimals, and a task
// that is not all right never rounds up to full marks.
Grade gradeOf(const Rubric& rubric, const Evidence& evidence, const Decisions& decisions = {});

// The remarks that a student may read. One that a task's runs led to obeys its `show`.
Strings remarksToShow(const Rubric& rubric, const Evidence& evidence);

std::string letterFor(const Rubric& rubric, double score);

double roundedPoints(double points);  // To two decimals.

}  // namespace parlor
