#include <algorithm>

#include "tools/course/report/html.h"
#include "tools/course/report/looks.h"
#include "tools/course/report/overview.h"
#include "tools/course/report/page.h"

namespace parlor {
namespace {

using Failures = std::vector<Overview::CommonFailure>;

constexpr size_t kRowsAtFirst = 100;
constexpr size_t kLargestOpenGroup = 4;
constexpr size_t kMostFailures = 6;
constexpr size_t kMostFailuresOfOneTask = 2;
constexpr size_t kMostLostTasksNamed = 4;
constexpr size_t kLongestExample = 4000;
constexpr size_t kLongestReason = 400;

std::string folderLink(const Result& result) { return "students/" + inLink(result.who.student); }

// Ten bins of ten percent, and one for full marks or more.
Data scoreBins(const Overview& overview) {
  std::vector<size_t> counts(11);
  for (const double score : overview.scores) {
    const double tenths = score >= overview.maxScore ? 10 : score * 10 / overview.maxScore + 1e-9;
    ++counts.at(static_cast<size_t>(tenths));
  }
  return histogram(counts, 10);
}

Failures failuresToShow(const Failures& all) {
  Failures shown;
  std::map<std::string, size_t> listed;
  for (const Overview::CommonFailure& failure : all) {
    if (shown.size() < kMostFailures && ++listed[failure.task] <= kMostFailuresOfOneTask)
      shown.push_back(failure);
  }
  return shown;
}

// A row's `losses` and the buttons that filter by them agree on these keys.
std::string keyOf(const Failures& failures, const Overview::CommonFailure& failure) {
  return cat('#', &failure - failures.data());
}

bool hasFailure(const TaskResult& task, const Overview::CommonFailure& failure) {
  const auto isIt = [&](const GradedTest& test) {
    return isFailure(test) && test.name == failure.test->name;
  };
  return task.id == failure.task && std::ranges::any_of(task.tests, isIt);
}

Data failuresData(const Failures& failures) {
  return listOf(failures, [&](const Overview::CommonFailure& failure) {
    return record({{"task", failure.task},
                   {"key", keyOf(failures, failure)},
                   {"test", printable(sentenceFromName(failure.test->name))},
                   {"students", counted(failure.count, "student")},
                   {"student", displayName(failure.example->who)},
                   {"folder", folderLink(*failure.example)},
                   {"message", excerptOfEnds(failure.test->message, kLongestExample)}});
  });
}

Data lookData(const LookGroup& group) {
  const auto entryData = [&](const LookGroup::Entry& it) {
    return record({{"student", displayName(it.result->who)},
                   {"folder", folderLink(*it.result)},
                   {"reason", it.reason == group.title ? "" : excerpt(it.reason, kLongestReason)}});
  };
  return record({{"heading", group.title},
                 {"urgent", group.urgency <= LookGroup::kMayChangeGrade},
                 {"open", group.entries.size() <= kLargestOpenGroup},
                 {"size", group.entries.size()},
                 {"entries", listOf(group.entries, entryData)}});
}

Data rateData(const Overview::TaskRate& rate) {
  const auto judged = static_cast<double>(rate.judged);
  return record({{"id", rate.task->id},
                 {"title", printable(rate.task->title)},
                 {"points", rate.task->points},
                 {"judged", rate.judged > 0},
                 {"mean", rate.meanScore},
                 {"complete", percent(static_cast<double>(rate.complete), judged)},
                 {"partial", percent(static_cast<double>(rate.partial), judged)}});
}

Data studentRow(const Result& result, const Failures& failures, bool pastFirstPage) {
  Strings lost;    // What the row names: no extra credit.
  Strings losses;  // What it is found by.
  Strings unmarked;
  for (const TaskResult& task : result.tasks) {
    if (awaitsMark(result, task)) unmarked.push_back(task.id);
    for (const Overview::CommonFailure& failure : failures) {
      if (hasFailure(task, failure)) losses.push_back(keyOf(failures, failure));
    }
    if (result.status != Status::kGraded || !isMarked(task) || isComplete(task)) continue;
    losses.push_back(task.id);
    if (!task.extraCredit) lost.push_back(task.id);
  }
  Strings named = lost;
  named.resize(std::min(lost.size(), kMostLostTasksNamed));
  const size_t others = lost.size() - named.size();
  const bool scored = result.status != Status::kError;
  return record({{"student", displayName(result.who)},
                 {"isGroup", result.isGroup},
                 {"folder", folderLink(result)},
                 {"score", scored ? formatNumber(result.score) : ""},
                 {"rank", scored ? result.score : -1},
                 {"total", scored ? section(listOf(stepsOfTotal(result))) : Data(false)},
                 {"grade", printable(result.grade)},
                 {"status", statusName(result.status)},
                 {"unmarked", join(unmarked, ", ")},
                 {"losses", join(losses, " ")},
                 {"lostCount", lost.size()},
                 {"lostBriefly", join(named, ", ") + (others ? cat(" and ", others, " more") : "")},
                 {"more", pastFirstPage}});
}

}  // namespace

std::string classHtml(const Rubric& rubric, const std::vector<Result>& results,
                      bool hasSimilarity) {
  const Overview overview = overviewOf(rubric, results);
  const Failures failures = failuresToShow(overview.failures);
  const size_t flagged =
      std::ranges::count_if(results, [](const Result& it) { return !reasonsToLook(it).empty(); });
  size_t rows = 0;
  const auto rowData = [&](const Result& it) {
    return studentRow(it, failures, ++rows > kRowsAtFirst);
  };

  Template page(templateFile("index.html"));
  return renderPage(page, record({{"title", printable(rubric.title)},
                                  {"size", overview.students},
                                  {"hasSimilarity", hasSimilarity},
                                  {"statuses", overview.statuses},
                                  {"notMarked", describeUnmarked(results)},
                                  {"leftOut", join(overview.leftOut, " and ")},
                                  {"graded", !overview.scores.empty()},
                                  {"maxScore", overview.maxScore},
                                  {"median", overview.median()},
                                  {"mean", overview.mean()},
                                  {"letters", overview.letters},
                                  {"bins", scoreBins(overview)},
                                  {"rates", listOf(overview.tasks, rateData)},
                                  {"failures", section(failuresData(failures))},
                                  {"flagged", flagged},
                                  {"looks", section(listOf(groupLooks(results), lookData))},
                                  {"pageSize", kRowsAtFirst},
                                  {"students", listOf(results, rowData)},
                                  {"script", templateFile("index.js")}}));
}

}  // namespace parlor
