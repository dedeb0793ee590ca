#include <algorithm>

#include "tools/course/report/feedback.h"

namespace parlor {
namespace {

constexpr size_t kStepsWithoutLetter = 3;
constexpr double kTolerance = 1e-6;

using Plan = std::vector<const Task*>;

// Asks the real scoring what a result would come to if some of its tasks were finished.
class WhatIf {
 public:
  WhatIf(const Rubric& rubric, const Result& result)
      : rubric_(rubric), decisions_(result.decisions), penalty_(result.penalty) {
    decisions_.kept.reset();
    for (const TaskResult& task : result.tasks) {
      earned_ += task.score;
      for (TestResult test : task.tests) {
        test.message.clear();  // It would be copied for every question.
        test.findings.clear();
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
    Grade grade = gradeOf(rubric_, trial, decisions_);
    // The penalty may grow with them.
    grade.score -= penalty_.on(grade.sumOfTasks()) - penalty_.on(earned_);
    return grade;
  }

 private:
  const Rubric& rubric_;
  Decisions decisions_;
  Penalty penalty_;
  double earned_ = 0;
  Evidence evidence_;
};

double sharePassing(const TaskResult& task) {
  double sum = 0;
  double count = 0;
  for (const GradedTest& test : task.tests) {
    if (test.decisive && !test.isFailure()) continue;  // A rule that is kept is no test.
    sum += test.voided ? 0 : test.fraction;
    count += test.voided ? 0 : 1;
  }
  return count == 0 || isComplete(task) ? 1 : sum / count;
}

// The best task to finish after `plan`, or null. One with a note waits for another task.
const Task* nextTask(const Rubric& rubric, const WhatIf& whatIf, Plan plan,
                     std::optional<double> goal) {
  const Grade grade = whatIf.finishing(plan);
  const Task* best = nullptr;
  std::tuple<double, double, bool> bestRank;
  plan.push_back(nullptr);
  for (size_t i = 0; i < grade.tasks.size(); ++i) {
    const TaskResult& task = grade.tasks[i];
    if (task.mark || !task.note.empty() || sharePassing(task) >= 1) continue;
    plan.back() = &rubric.tasks[i];
    const double towardsGoal = goal ? std::min(*goal, whatIf.finishing(plan).score) : 0;
    const std::tuple rank = {roundedPoints(towardsGoal), sharePassing(task), !task.extraCredit};
    if (best != nullptr && rank <= bestRank) continue;
    best = plan.back();
    bestRank = rank;
  }
  return best;
}

Plan planFor(const Rubric& rubric, const WhatIf& whatIf, std::optional<double> goal) {
  Plan plan;
  while (goal ? whatIf.finishing(plan).score < *goal - kTolerance
              : plan.size() < kStepsWithoutLetter) {
    const Task* task = nextTask(rubric, whatIf, plan, goal);
    if (task == nullptr) break;
    plan.push_back(task);
  }
  return plan;
}

}  // namespace

NextSteps nextSteps(const Rubric& rubric, const Result& result) {
  if (result.withheld || result.givenTotal) return {};  // No task would change the score.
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

  Plan plan = next.letter.empty() ? Plan() : planFor(rubric, whatIf, result.score + next.gap);
  if (!suffices(plan)) {
    next = {};
    plan = planFor(rubric, whatIf, std::nullopt);
  }
  for (size_t i = plan.size(); i-- > 0;) {
    Plan shorter = plan;
    shorter.erase(shorter.begin() + static_cast<long>(i));
    if (suffices(shorter)) plan.swap(shorter);
  }

  Plan done;
  const Grade start = whatIf.finishing(done);
  double reached = start.score;
  for (const Task* task : plan) {
    done.push_back(task);
    const double total = whatIf.finishing(done).score;
    const double lacking = task->points - start.tasks[task - rubric.tasks.data()].score;
    next.steps.push_back({task, total - reached, total - reached > lacking + kTolerance});
    reached = total;
  }
  return reached > start.score ? next : NextSteps{};
}

}  // namespace parlor
