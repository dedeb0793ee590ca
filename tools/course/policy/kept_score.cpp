#include "tools/course/policy/kept_score.h"

#include <algorithm>

namespace parlor {
namespace {

// In earlier releases only its wording tells the late penalty from a marker's deduction.
double latePenaltyOf(const Result& result) {
  if (result.latePenalty) return *result.latePenalty;
  for (const Adjustment& it : result.adjustments) {
    if (it.reason.ends_with("score is taken off.") || it.reason.ends_with("too late to count."))
      return -it.points;
  }
  return 0;
}

// Those releases kept a plain number, which stands for this many points beyond what was earned.
double plainlyKeptPoints(const Result& result) {
  if (!result.floor || result.kept) return 0;
  double earned = 0;
  for (const TaskResult& task : result.tasks) earned += task.score;
  for (const Adjustment& it : result.adjustments) earned += it.points;
  return std::max(0.0, *result.floor - earned);
}

}  // namespace

KeptScore keptScoreOf(const Result& result) {
  KeptScore kept;
  double points = plainlyKeptPoints(result) - latePenaltyOf(result);
  double most = 0;
  for (const TaskResult& task : result.tasks) {
    if (task.manual || task.maxScore == 0) continue;
    kept.tasks.push_back({task.id, task.score / task.maxScore});
    points += task.score;
    most += task.extraCredit ? 0 : task.maxScore;
  }
  kept.share = most > 0 ? points / most : 0;
  return kept;
}

double worthOf(const KeptScore& kept, const Rubric& rubric, const Decisions& decisions) {
  double points = 0;
  for (const Task& task : rubric.tasks) {
    if (!task.manual && !task.extraCredit) points += kept.share * task.points;
    const auto mark = decisions.marks.find(task.id);
    if (mark == decisions.marks.end()) continue;
    points += mark->second.points;
    if (task.manual) continue;
    // The mark takes the place of what the task had.
    const auto own = std::ranges::find(kept.tasks, task.id, &KeptScore::OfTask::id);
    points -= (own == kept.tasks.end() ? kept.share : own->share) * task.points;
  }
  return points;
}

}  // namespace parlor
