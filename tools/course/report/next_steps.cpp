#include "tools/course/report/next_steps.h"

#include <algorithm>

#include "tools/course/report/feedback.h"
#include "tools/engine/model/grade.h"

namespace parlor {
namespace {

constexpr size_t kStepsWithoutLetter = 3;
constexpr double kTolerance = 1e-6;

using Plan = std::vector<const Task*>;

// Asks the real scoring what a result would come to if some of its tasks were finished.
class WhatIf {
 public:
  WhatIf(const Rubric& rubric, const Result& result)
      : rubric_(rubric), decisions_(result.decisions) {
    decisions_.kept.reset();
    for (const TaskResult& task : result.tasks) {
      for (TestResult test : task.tests) {
        test.message.clear();  // It would be copied for every question.
        evidence_.tests[task.id].push_back(std::move(test));
      }
    }
  }

  Grade finishing(const Plan& plan) const {
    Evidence trial = evidence_;
    for (const Task* task : plan) {
      for (TestResult& test : trial.tests[task->id]) {
        test.fraction = 1;
        test.verdict = "passed";
      }
    }
    return gradeOf(rubric_, trial, decisions_);
  }

 private:
  const Rubric& rubric_;
  Decisions decisions_;
  Evidence evidence_;
};

double sharePassing(const TaskResult& task) {
  double sum = 0;
  double count = 0;
  for (const GradedTest& test : task.tests) {
    sum += test.voided ? 0 : test.fraction;
    count += test.voided ? 0 : 1;
  }
  return count == 0 || isComplete(task) ? 1 : sum / count;
}

// The cheapest task that can be worked on now, or null. One with a note waits for another task.
const Task* cheapest(const Rubric& rubric, const Grade& grade) {
  const Task* best = nullptr;
  std::pair<double, bool> bestRank;
  for (size_t i = 0; i < grade.tasks.size(); ++i) {
    const TaskResult& task = grade.tasks[i];
    const std::pair rank = {sharePassing(task), !task.extraCredit};
    if (task.mark || !task.note.empty() || rank.first >= 1) continue;
    if (best != nullptr && rank <= bestRank) continue;
    best = &rubric.tasks[i];
    bestRank = rank;
  }
  return best;
}

}  // namespace

NextSteps nextSteps(const Rubric& rubric, const Result& result) {
  NextSteps next;
  for (const Letter& letter : rubric.letters) {
    const double gap = letter.percent * rubric.maxScore() / 100 - result.score;
    if (gap > kTolerance) next = {letter.name, gap};
  }
  const WhatIf whatIf(rubric, result);
  const auto suffices = [&](const Plan& plan) {
    return !next.letter.empty() &&
           whatIf.finishing(plan).score >= result.score + next.gap - kTolerance;
  };

  Plan plan;
  while (!suffices(plan)) {
    const Task* task = cheapest(rubric, whatIf.finishing(plan));
    if (task == nullptr) break;
    plan.push_back(task);
  }
  if (!suffices(plan)) {
    next = {};
    plan.resize(std::min(plan.size(), kStepsWithoutLetter));
  }
  for (size_t i = plan.size(); i-- > 0;) {
    Plan shorter = plan;
    shorter.erase(shorter.begin() + static_cast<long>(i));
    if (suffices(shorter)) plan.swap(shorter);
  }

  Plan done;
  const double start = whatIf.finishing(done).score;
  double reached = start;
  for (const Task* task : plan) {
    done.push_back(task);
    const double total = whatIf.finishing(done).score;
    const double lacking =
        task->points - whatIf.finishing({}).tasks[task - rubric.tasks.data()].score;
    next.steps.push_back({task, total - reached, total - reached > lacking + kTolerance});
    reached = total;
  }
  return reached > start ? next : NextSteps{};
}

}  // namespace parlor
