#include "tools/model/score.h"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

constexpr double kCent = 0.01;

double rounded(double points) { return std::round(points * 100) / 100; }

double pointsFromTests(const Task& task, const std::vector<TestResult>& tests) {
  if (tests.empty()) return 0;
  double sum = 0;
  double count = 0;
  for (const TestResult& test : tests) {
    if (test.voided) continue;
    sum += test.fraction;
    ++count;
  }
  if (sum >= count) return task.points;
  if (!task.partial) return 0;
  return std::max(0.0, rounded(std::min(task.points * sum / count, task.points - kCent)));
}

// Why the task does not count yet, or "". `earning` holds the earlier tasks that earn something.
std::string unmetNeed(const Task& task, const Strings& earning) {
  const auto earns = [&](const std::string& id) { return contains(earning, id); };
  if (!std::all_of(task.needs.begin(), task.needs.end(), earns)) {
    return cat("This counts only once you earn something for ", join(task.needs, " and "), ".");
  }
  if (!task.needsAny.empty() && std::none_of(task.needsAny.begin(), task.needsAny.end(), earns)) {
    return cat("This counts only once you earn something for ", join(task.needsAny, " or "), ".");
  }
  return "";
}

TaskResult takeTask(const Task& task, Result& result) {
  TaskResult taken;
  for (TaskResult& old : result.tasks) {
    if (old.id == task.id) taken = std::move(old);
  }
  taken.id = task.id;
  taken.title = task.title;
  taken.maxScore = task.points;
  taken.extraCredit = task.extraCredit;
  taken.manual = task.manual;
  return taken;
}

}  // namespace

void score(const Rubric& rubric, Result& result) {
  std::vector<TaskResult> tasks;
  Strings earning;
  double total = 0;
  bool withheld = false;
  for (const Task& task : rubric.tasks) {
    TaskResult& scored = tasks.emplace_back(takeTask(task, result));
    if (scored.mark) {
      scored.score = *scored.mark;
    } else {
      scored.note = scored.tests.empty() ? "" : unmetNeed(task, earning);
      scored.score = scored.note.empty() ? pointsFromTests(task, scored.tests) : 0;
    }
    if (task.required && !scored.mark) {
      scored.note = "Your score counts only once a tutor has marked this.";
      withheld = true;
    }
    const bool passesForNothing =
        task.points == 0 && scored.note.empty() && pointsFromTests({.points = 1}, scored.tests) > 0;
    if (scored.score > 0 || passesForNothing) earning.push_back(task.id);
    total += scored.score;
  }
  for (const Adjustment& adjustment : result.adjustments) total += adjustment.points;
  result.tasks = std::move(tasks);
  result.exercise = rubric.name;
  result.maxScore = rubric.maxScore();
  result.score = std::max(withheld ? 0 : rounded(total), result.floor.value_or(0));
  result.score = result.givenTotal.value_or(result.score);
  result.grade = result.status == Status::kError ? "" : letterFor(rubric, result.score);
}

std::string letterFor(const Rubric& rubric, double score) {
  for (const Letter& letter : rubric.letters) {
    if (score * 100 >= letter.percent * rubric.maxScore() - 1e-6) return letter.name;
  }
  return "";
}

}  // namespace parlor
