#include "tools/engine/model/grade.h"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

constexpr double kCent = 0.01;

double pointsFromTests(const Task& task, const std::vector<GradedTest>& tests) {
  if (tests.empty()) return 0;
  double sum = 0;
  double count = 0;
  bool anyUnjudged = false;
  bool anyExcused = false;
  for (const GradedTest& test : tests) {
    if (test.voided) continue;
    anyUnjudged |= !test.isJudged();
    anyExcused |= test.isExcused();
    if (!test.isJudged()) continue;
    if (test.decisive && test.fraction < 1) return 0;
    if (test.decisive) continue;
    sum += test.weight * test.fraction;
    count += test.weight;
  }
  if (anyUnjudged && !anyExcused && count == 0) return 0;
  if (sum >= count) return task.points;
  if (!task.partial) return 0;
  return std::max(0.0, roundedPoints(std::min(task.points * sum / count, task.points - kCent)));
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

TaskResult gradeTask(const Task& task, const Evidence& evidence, const Decisions& decisions,
                     const Strings& earning) {
  TaskResult graded = {.id = task.id,
                       .title = task.title,
                       .maxScore = task.points,
                       .extraCredit = task.extraCredit,
                       .manual = task.manual};
  if (evidence.tests.contains(task.id)) {
    for (const TestResult& test : evidence.tests.at(task.id)) {
      graded.tests.push_back({test, decisions.voided.contains({task.id, test.name})});
      for (const auto& [pattern, weight] : task.weights) {
        if (namesTest(pattern, test.name)) graded.tests.back().weight = weight;
      }
    }
  }
  if (const auto mark = decisions.marks.find(task.id); mark != decisions.marks.end()) {
    graded.mark = graded.score = mark->second.points;
    graded.note = mark->second.reason;
  } else if (task.required) {
    graded.note = "Your score counts only after a tutor has checked this.";
  } else if (!graded.tests.empty()) {
    graded.note = unmetNeed(task, earning);
    if (graded.note.empty()) graded.score = pointsFromTests(task, graded.tests);
  }
  return graded;
}

// A task that is worth nothing can still be what others wait for.
bool earnsSomething(const TaskResult& task) {
  if (task.tests.empty() && !task.manual && !task.mark) return true;  // `check` cannot tell.
  if (task.maxScore > 0 || task.score > 0) return task.score > 0;
  return task.note.empty() && pointsFromTests({.points = 1}, task.tests) > 0;
}

}  // namespace

double roundedPoints(double points) { return std::round(points * 100) / 100; }

bool TaskResult::isHidden() const {
  return std::ranges::none_of(tests, &TestResult::isJudged) &&
         std::ranges::any_of(tests, &TestResult::isExcused);
}

double Grade::sumOfTasks() const {
  double sum = 0;
  for (const TaskResult& task : tasks) sum += task.score;
  return sum;
}

Grade gradeOf(const Rubric& rubric, const Evidence& evidence, const Decisions& decisions) {
  Grade grade;
  Strings earning;
  bool withheld = false;
  for (const Task& task : rubric.tasks) {
    grade.tasks.push_back(gradeTask(task, evidence, decisions, earning));
    if (earnsSomething(grade.tasks.back())) earning.push_back(task.id);
    withheld |= task.required && !grade.tasks.back().mark;
  }
  double total = grade.sumOfTasks();
  for (const Adjustment& adjustment : decisions.adjustments) total += adjustment.points;
  const double earned = withheld ? 0 : roundedPoints(total);
  grade.score = decisions.total.value_or(std::max(earned, decisions.kept.value_or(0)));
  if (evidence.status != Status::kError) grade.letter = letterFor(rubric, grade.score);
  return grade;
}

Strings remarksToShow(const Rubric& rubric, const Evidence& evidence) {
  constexpr size_t kMostRemarks = 3;
  Strings remarks = evidence.remarks;
  for (const Task& task : rubric.tasks) {
    if (!evidence.remarksByTask.contains(task.id) || rubric.leastShowOf(task) < Show::kFirst)
      continue;
    for (const std::string& text : evidence.remarksByTask.at(task.id)) {
      if (remarks.size() < kMostRemarks && !contains(remarks, text)) remarks.push_back(text);
    }
  }
  return remarks;
}

std::string letterFor(const Rubric& rubric, double score) {
  for (const Letter& letter : rubric.letters) {
    if (score * 100 >= letter.percent * rubric.maxScore() - 1e-6) return letter.name;
  }
  return "";
}

}  // namespace parlor
