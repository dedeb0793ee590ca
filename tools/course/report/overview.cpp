#include "tools/course/report/overview.h"

#include <algorithm>
#include <numeric>

#include "tools/course/report/feedback.h"

namespace parlor {
namespace {

using Results = std::vector<const Result*>;

Overview::TaskRate rateOf(const Task& task, const Results& graded) {
  Overview::TaskRate rate = {&task};
  for (const Result* result : graded) {
    for (const TaskResult& scored : result->tasks) {
      if (scored.id != task.id) continue;
      const bool complete = isComplete(scored);
      rate.complete += complete ? 1 : 0;
      rate.partial += !complete && scored.score > 0 ? 1 : 0;
      rate.meanScore += scored.score / static_cast<double>(graded.size());
    }
  }
  return rate;
}

std::vector<Overview::CommonFailure> commonFailures(const Rubric& rubric, const Results& graded) {
  std::vector<Overview::CommonFailure> failures;
  std::map<std::pair<std::string_view, std::string_view>, size_t> places;
  for (const Result* result : graded) {
    for (const TaskResult& task : result->tasks) {
      for (const GradedTest& test : task.tests) {
        if (!isFailure(test)) continue;
        const auto [place, isNew] = places.try_emplace({task.id, test.name}, failures.size());
        if (isNew) failures.push_back({task.id, 0, result, &test});
        Overview::CommonFailure& failure = failures[place->second];
        ++failure.count;
        // The best work that fails a test shows that failure with the least else around it.
        if (result->score > failure.example->score)
          failure = {task.id, failure.count, result, &test};
      }
    }
  }
  // Most who fail a test of extra credit have not tried it.
  const auto weight = [&](const Overview::CommonFailure& it) {
    const Task* task = rubric.findTask(it.task);
    return std::pair(task == nullptr || !task->extraCredit, it.count);
  };
  std::ranges::stable_sort(failures, std::greater(), weight);
  return failures;
}

std::string letterCounts(const Rubric& rubric, const Results& graded) {
  Strings parts;
  for (const Letter& letter : rubric.letters) {
    const auto earns = [&](const Result* result) { return result->grade == letter.name; };
    parts.push_back(cat(letter.name, " ", std::count_if(graded.begin(), graded.end(), earns)));
  }
  return printable(join(parts, ", "));
}

}  // namespace

double Overview::mean() const {
  if (scores.empty()) return 0;
  return std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
}

double Overview::median() const {
  return scores.empty() ? 0 : (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
}

Strings reasonsToLook(const Result& result) {
  Strings reasons = result.review;
  if (result.status != Status::kGraded) {
    const std::string reason = result.reason.empty() ? "" : ": " + result.reason;
    reasons.insert(reasons.begin(), cat(statusName(result.status), reason));
  }
  append(reasons, result.policyReview);
  for (std::string& reason : reasons) reason = printable(reason);
  return reasons;
}

Overview overviewOf(const Rubric& rubric, const std::vector<Result>& results) {
  Overview overview;
  Results graded;
  std::map<Status, size_t> statusCounts;
  for (const Result& result : results) {
    ++statusCounts[result.status];
    if (!reasonsToLook(result).empty()) overview.needALook.push_back(&result);
    if (result.status != Status::kGraded) continue;
    graded.push_back(&result);
    overview.scores.push_back(result.score);
  }
  std::sort(overview.scores.begin(), overview.scores.end());
  const auto urgency = [](const Result* result) {
    return std::pair(result->status == Status::kError, result->status != Status::kMissing);
  };
  std::stable_sort(overview.needALook.begin(), overview.needALook.end(),
                   [&](const Result* a, const Result* b) { return urgency(a) > urgency(b); });
  Strings statuses;
  for (const auto& [status, count] : statusCounts) {
    statuses.push_back(cat(count, " ", statusName(status)));
  }
  overview.statuses = join(statuses, ", ");
  for (const Task& task : rubric.tasks) overview.tasks.push_back(rateOf(task, graded));
  overview.failures = commonFailures(rubric, graded);
  overview.letters = letterCounts(rubric, graded);
  return overview;
}

}  // namespace parlor
