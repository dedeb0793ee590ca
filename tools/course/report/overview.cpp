#include "tools/course/report/overview.h"

#include <algorithm>
#include <numeric>

#include "tools/course/report/feedback.h"

namespace parlor {
namespace {

using Results = std::vector<const Result*>;

Overview::TaskRate rateOf(const Task& task, const Results& graded) {
  Overview::TaskRate rate = {&task};
  double sum = 0;
  for (const Result* result : graded) {
    for (const TaskResult& scored : result->tasks) {
      if (scored.id != task.id || !isMarked(scored)) continue;
      const bool complete = isComplete(scored);
      ++rate.judged;
      rate.complete += complete ? 1 : 0;
      rate.partial += !complete && scored.score > 0 ? 1 : 0;
      sum += scored.score;
    }
  }
  rate.meanScore = rate.judged == 0 ? 0 : sum / static_cast<double>(rate.judged);
  return rate;
}

// For each task, how many wait for a mark.
std::map<std::string, size_t> countUnmarked(const std::vector<Result>& results) {
  std::map<std::string, size_t> counts;
  for (const Result& result : results) {
    for (const TaskResult& task : result.tasks) {
      if (awaitsMark(result, task) && !result.isGroup) ++counts[task.id];
    }
  }
  return counts;
}

double scoreWithout(const Strings& tasks, const Result& result) {
  double score = result.score + (result.floor ? 0 : result.withheld.value_or(0));
  for (const TaskResult& task : result.tasks) score -= contains(tasks, task.id) ? task.score : 0;
  return std::max(0.0, score);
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

std::string letterCounts(const Rubric& rubric, Results graded) {
  const size_t waiting = std::erase_if(graded, [](const Result* result) {
    return std::ranges::any_of(result->tasks, [&](const TaskResult& it) {
      return awaitsMark(*result, it) && !it.extraCredit;
    });
  });
  if (graded.empty() || rubric.letters.empty()) return "";
  Strings parts;
  for (const Letter& letter : rubric.letters) {
    const auto earns = [&](const Result* result) { return result->grade == letter.name; };
    parts.push_back(cat(letter.name, " ", std::count_if(graded.begin(), graded.end(), earns)));
  }
  if (waiting > 0) parts.push_back(cat("not marked yet ", waiting));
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

std::string describeUnmarked(const std::vector<Result>& results) {
  Strings parts;
  for (const auto& [task, count] : countUnmarked(results))
    parts.push_back(cat(task, " for ", counted(count, "student")));
  return parts.empty() ? "" : cat("Not marked yet: ", join(parts, ", "), '.');
}

Overview overviewOf(const Rubric& rubric, const std::vector<Result>& results) {
  Overview overview = {.maxScore = rubric.maxScore()};
  const std::map<std::string, size_t> unmarked = countUnmarked(results);
  for (const Task& task : rubric.tasks) {
    if (!unmarked.contains(task.id) || task.points == 0) continue;
    overview.leftOut.push_back(task.id);
    overview.maxScore -= task.extraCredit ? 0 : task.points;
  }

  Results graded;
  std::map<Status, size_t> statusCounts;
  for (const Result& result : results) {
    if (result.isGroup) continue;
    ++overview.students;
    ++statusCounts[result.status];
    if (result.status != Status::kGraded) continue;
    graded.push_back(&result);
    overview.scores.push_back(scoreWithout(overview.leftOut, result));
  }
  std::sort(overview.scores.begin(), overview.scores.end());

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
