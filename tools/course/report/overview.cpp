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
      if (scored.id != task.id) continue;
      const bool complete = isMarked(scored) && isComplete(scored);
      ++rate.students;
      rate.unmarked += isMarked(scored) ? 0 : 1;
      rate.complete += complete ? 1 : 0;
      rate.partial += !complete && scored.score > 0 ? 1 : 0;
      sum += scored.score;
    }
  }
  const size_t marked = rate.students - rate.unmarked;
  rate.meanScore = marked == 0 ? 0 : sum / static_cast<double>(marked);
  return rate;
}

std::string caveatOf(const std::vector<Result>& results) {
  std::map<Status, size_t> ungraded;
  size_t groups = 0;
  size_t open = 0;
  size_t excused = 0;
  for (const Result& result : results) {
    if (result.isGroup) {
      ++groups;
    } else if (result.isExcused) {
      ++excused;
    } else if (result.status != Status::kGraded) {
      ++ungraded[result.status];
    } else if (!result.open.empty()) {
      ++open;
    }
  }
  Strings leftOut;
  for (const auto& [status, count] : ungraded)
    leftOut.push_back(cat(count, " ", statusName(status)));
  if (excused > 0) leftOut.push_back(cat(excused, " excused"));
  if (groups > 0) leftOut.push_back(counted(groups, "row") + " of a group");
  return trim(cat(leftOut.empty() ? "" : cat("The figures leave out ", join(leftOut, ", "), ". "),
                  open == 0 ? ""
                            : cat("For ", counted(open, "open grade"),
                                  ", the figures take the score so far.")));
}

std::vector<Overview::CommonFailure> commonFailures(const Rubric& rubric, const Results& graded) {
  std::vector<Overview::CommonFailure> failures;
  std::map<std::pair<std::string_view, std::string_view>, size_t> places;
  std::map<std::string, size_t> tried;
  for (const Result* result : graded) {
    for (const TaskResult& task : result->tasks) {
      if (!triedTask(*result, task)) continue;
      ++tried[task.id];
      for (const GradedTest& test : task.tests) {
        if (!isFailure(test)) continue;
        const auto [place, isNew] = places.try_emplace({task.id, test.name}, failures.size());
        if (isNew) failures.push_back({task.id, 0, 0, result, &test});
        Overview::CommonFailure& failure = failures[place->second];
        ++failure.count;
        // The best work that fails a test shows that failure with the least else around it.
        if (result->score > failure.example->score)
          failure = {task.id, failure.count, 0, result, &test};
      }
    }
  }
  for (Overview::CommonFailure& failure : failures) failure.tried = tried[failure.task];
  // Most who fail a test of extra credit have not tried it.
  const auto weight = [&](const Overview::CommonFailure& it) {
    const Task* task = rubric.findTask(it.task);
    return std::pair(task == nullptr || !task->extraCredit, it.count);
  };
  std::ranges::stable_sort(failures, std::greater(), weight);
  return failures;
}

std::string letterCounts(const Rubric& rubric, Results graded) {
  const size_t waiting = std::erase_if(graded, [](const Result* it) { return !it->open.empty(); });
  if (graded.empty() || rubric.letters.empty()) return "";
  Strings parts;
  for (const Letter& letter : rubric.letters) {
    const auto earns = [&](const Result* result) { return result->grade == letter.name; };
    parts.push_back(cat(letter.name, " ", std::count_if(graded.begin(), graded.end(), earns)));
  }
  if (waiting > 0) parts.push_back(cat("open ", waiting));
  return printable(join(parts, ", "));
}

}  // namespace

bool triedTask(const Result& result, const TaskResult& task) {
  return !contains(result.notAttempted, task.id) && !hasBuildError(task);
}

Overview overviewOf(const Rubric& rubric, const std::vector<Result>& results) {
  Overview overview = {.maxScore = rubric.maxScore(), .caveat = caveatOf(results)};
  Results graded;
  std::map<Status, size_t> statusCounts;
  for (const Result& result : results) {
    if (result.isGroup) continue;
    ++overview.students;
    ++statusCounts[result.status];
    if (result.status != Status::kGraded || result.isExcused) continue;
    graded.push_back(&result);
    overview.scores.push_back(result.score);
  }
  if (std::vector<double>& scores = overview.scores; !scores.empty()) {
    std::sort(scores.begin(), scores.end());
    const size_t count = scores.size();
    overview.mean = std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(count);
    overview.median = (scores[(count - 1) / 2] + scores[count / 2]) / 2;
  }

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
