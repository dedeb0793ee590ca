#include <algorithm>

#include "tools/course/report/feedback.h"
#include "tools/course/report/report.h"

namespace parlor {
namespace {

std::string standing(const Result& result) {
  if (result.status == Status::kError) return "error";
  const std::string detail =
      result.status == Status::kGraded ? shownGrade(result) : statusName(result.status);
  return cat(result.score, detail.empty() ? "" : cat(" (", printable(detail), ")"));
}

// Everything that the course's policy has decided about a result.
Strings decisions(const Result& result) {
  Strings all;
  if (!result.copiedFrom.empty()) all.push_back("group work of " + result.copiedFrom);
  if (result.givenTotal) all.push_back(cat("total of ", *result.givenTotal));
  for (const Adjustment& it : result.adjustments) all.push_back(it.reason);
  for (const TaskResult& task : result.tasks) {
    if (task.mark) all.push_back(cat("mark of ", *task.mark, " for ", task.id));
    for (const GradedTest& test : task.tests) {
      if (test.voided) all.push_back(cat(task.id, ".", test.name, " voided"));
    }
  }
  return all;
}

Strings policyChanges(const Result& before, const Result& after) {
  const Strings old = decisions(before);
  const Strings now = decisions(after);
  Strings changes;
  for (const std::string& it : now) {
    if (!contains(old, it)) changes.push_back(it);
  }
  for (const std::string& it : old) {
    if (!contains(now, it)) changes.push_back("no longer " + it);
  }
  if (before.floor == before.score && !after.floor) changes.push_back("earlier score not kept");
  return changes;
}

double adjusted(const Result& result) {
  double points = 0;
  for (const Adjustment& it : result.adjustments) points += it.points;
  return points;
}

// The score without the floor of --never-lower.
double earned(const Result& result) {
  double points = adjusted(result);
  for (const TaskResult& task : result.tasks) points += task.score;
  return std::max(points, 0.0);
}

std::string causes(const Result& before, const Result& after) {
  const auto changed = [&](const std::string Result::* field) {
    return !(before.*field).empty() && !(after.*field).empty() && before.*field != after.*field;
  };
  Strings all;
  if (after.status == Status::kError) all.push_back("the grader failed");
  if (before.status == Status::kError) all.push_back("the grader had failed");
  if (before.submissionHash != after.submissionHash && all.empty()) {
    all.push_back(after.status == Status::kMissing ? "no upload" : "new upload");
  }
  if (changed(&Result::exerciseHash)) all.push_back("changed exercise");
  if (changed(&Result::compiler)) all.push_back("another compiler");
  if (const Strings policy = policyChanges(before, after); !policy.empty()) {
    all.push_back(cat("policy (", someOf(policy), ")"));
  }
  if (all.empty() && adjusted(before) != adjusted(after)) all.push_back("policy");
  if (all.empty() && before.open != after.open)
    all.push_back(after.open.empty() ? "settled" : "see the open grades");
  return all.empty() ? "no known cause; does the program act alike on every run?"
                     : printable(join(all, "; "));
}

Strings taskChanges(const Result& before, const Result& after) {
  if (before.status != Status::kGraded || after.status != Status::kGraded) return {};
  std::map<std::string, double> old;
  for (const TaskResult& task : before.tasks) old[task.id] = task.score;
  Strings changes;
  for (const TaskResult& task : after.tasks) {
    const double was = old[task.id];
    if (was != task.score) changes.push_back(cat(task.id, " ", was, " -> ", task.score));
    old.erase(task.id);
  }
  for (const auto& [id, score] : old) changes.push_back(id + " removed");
  return changes;
}

std::string describe(const Result& before, const Result& after) {
  std::string change = cat(standing(before), " -> ", standing(after));
  if (standing(before) == standing(after)) {
    const bool spared =
        after.floor == after.score && !after.givenTotal && earned(after) < earned(before);
    if (!spared || after.status == Status::kError) return "";
    change = cat("keeps ", standing(after), " in place of ", earned(after));
  }
  const Strings tasks = taskChanges(before, after);
  return cat("  ", displayName(after.who), ": ", change, ": ", causes(before, after), "\n",
             tasks.empty() ? "" : cat("      ", someOf(tasks), "\n"));
}

}  // namespace

std::string describeChanges(const std::vector<Result>& before, const std::vector<Result>& after) {
  if (before.empty()) return "";
  std::map<std::string, const Result*> earlier;
  for (const Result& result : before) earlier[result.who.student] = &result;
  std::string text;
  Strings added;
  for (const Result& result : after) {
    if (const auto old = earlier.extract(result.who.student)) {
      text += describe(*old.mapped(), result);
    } else {
      added.push_back(displayName(result.who));
    }
  }
  Strings gone;
  for (const auto& [student, result] : earlier) gone.push_back(displayName(result->who));
  if (!added.empty()) text += cat("  New: ", someOf(added), "\n");
  if (!gone.empty()) text += cat("  No longer here: ", someOf(gone), "\n");
  return text.empty() ? "" : "Changes since the last run:\n" + text;
}

}  // namespace parlor
