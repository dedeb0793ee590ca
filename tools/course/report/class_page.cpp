#include <algorithm>
#include <set>

#include "tools/course/report/feedback.h"
#include "tools/course/report/looks.h"
#include "tools/course/report/overview.h"
#include "tools/course/report/page.h"
#include "tools/course/report/plain_letters.h"
#include "tools/course/report/total.h"

namespace parlor {
namespace {

using Failures = std::vector<Overview::CommonFailure>;

constexpr size_t kRowsAtFirst = 100;
constexpr size_t kLargestOpenGroup = 4;
constexpr size_t kMostFailures = 6;
constexpr size_t kMostFailuresOfOneTask = 2;
constexpr size_t kMostLostTasksNamed = 3;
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

Data failuresData(const Rubric& rubric, const Failures& failures) {
  return listOf(failures, [&](const Overview::CommonFailure& failure) {
    const Task* task = rubric.findTask(failure.task);
    return record(
        {{"task", task == nullptr ? failure.task : printable(task->title)},
         {"key", keyOf(failures, failure)},
         {"test", printable(sentenceFromName(failure.test->name))},
         {"failed", failure.count},
         {"tried", failure.tried},
         {"student", displayName(failure.example->who)},
         {"folder", folderLink(*failure.example)},
         {"message", messageHtml(excerptOfEnds(failure.test->message, kLongestExample))}});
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
  const auto all = static_cast<double>(rate.students);
  return record({{"id", rate.task->id},
                 {"title", printable(rate.task->title)},
                 {"points", rate.task->points},
                 {"judged", rate.students > rate.unmarked},
                 {"waiting", rate.unmarked > 0 ? cat(rate.unmarked) : ""},
                 {"mean", rate.meanScore},
                 {"complete", percent(static_cast<double>(rate.complete), all)},
                 {"partial", percent(static_cast<double>(rate.partial), all)}});
}

// A line for each task that has any.
Strings voidedTests(const Rubric& rubric, const std::vector<Result>& results) {
  std::map<std::string, std::set<std::string>> byTask;
  for (const Result& result : results) {
    for (const TaskResult& task : result.tasks) {
      for (const GradedTest& test : task.tests) {
        if (test.voided) byTask[task.id].insert(sentenceFromName(test.name));
      }
    }
  }
  Strings lines;
  for (const Task& task : rubric.tasks) {
    const Strings names(byTask[task.id].begin(), byTask[task.id].end());
    if (names.empty()) continue;
    lines.push_back(printable(cat(task.title, " is scored without ", counted(names.size(), "test"),
                                  ": ", someOf(names), '.')));
  }
  return lines;
}

Data markingPages(const fs::path& out) {
  std::set<std::string> markers;
  if (fs::is_directory(out / "marking")) {
    for (const fs::directory_entry& entry : fs::directory_iterator(out / "marking")) {
      const fs::path& file = entry.path();
      if (file.extension() == ".html") markers.insert(file.stem());
    }
  }
  return section(listOf(Strings(markers.begin(), markers.end()), [](const std::string& it) {
    return record({{"marker", printable(it)}, {"file", inLink(it + ".html")}});
  }));
}

// All that a student goes by: as it is written, and in the plain letters that staff may type.
std::string namesToSearch(const Result& result) {
  Strings names = {result.who.name, result.who.student, result.group, result.who.section};
  append(names, result.who.aliases);
  const std::string written = printable(join(splitWords(join(names, " ")), " "));
  return cat(written, ' ', inPlainLetters(written));
}

Data studentRow(const Result& result, const Failures& failures, bool pastFirstPage) {
  Strings lost;    // What the row names: no extra credit.
  Strings losses;  // What it is found by.
  Strings unmarked;
  Strings scores;  // In the order of the tasks; empty where grades.csv has none.
  for (const TaskResult& task : result.tasks) {
    const bool isKnown = result.status != Status::kError && isMarked(task);
    scores.push_back(isKnown ? formatNumber(task.score) : "");
    if (awaitsMark(result, task)) unmarked.push_back(printable(task.title));
    for (const Overview::CommonFailure& failure : failures) {
      if (hasFailure(task, failure) && triedTask(result, task))
        losses.push_back(keyOf(failures, failure));
    }
    if (result.status != Status::kGraded || (isMarked(task) && isComplete(task))) continue;
    losses.push_back(task.id);
    if (!task.extraCredit && isMarked(task)) lost.push_back(printable(task.title));
  }
  return record({{"student", displayName(result.who)},
                 {"id", result.who.student},
                 {"names", namesToSearch(result)},
                 {"isGroup", result.isGroup},
                 {"group", printable(result.group)},
                 {"section", printable(result.who.section)},
                 {"doesNotCompile", std::ranges::any_of(result.tasks, hasBuildError)},
                 {"scores", join(scores, " ")},
                 {"folder", folderLink(result)},
                 {"score", shownScore(result)},
                 {"rank", result.status == Status::kError ? -1 : result.score},
                 {"total", section(listOf(stepsOfTotal(result)))},
                 {"grade", shownGrade(result)},
                 {"status", statusName(result.status)},
                 {"unmarked", join(unmarked, ", ")},
                 {"losses", join(losses, " ")},
                 {"lostCount", lost.size()},
                 {"lostBriefly", someOf(lost, kMostLostTasksNamed)},
                 {"more", pastFirstPage}});
}

}  // namespace

std::string classHtml(const Rubric& rubric, const std::vector<Result>& results,
                      const fs::path& out) {
  const Overview overview = overviewOf(rubric, results);
  const Failures failures = failuresToShow(overview.failures);
  const size_t flagged =
      std::ranges::count_if(results, [](const Result& it) { return !reasonsToLook(it).empty(); });
  size_t rows = 0;
  const auto rowData = [&](const Result& it) {
    return studentRow(it, failures, ++rows > kRowsAtFirst);
  };

  Template page(templateFile("index.html"));
  return renderPage(
      page, record({{"title", printable(rubric.title)},
                    {"size", overview.students},
                    {"hasSimilarity", fs::exists(out / "similarity.html")},
                    {"isOfTerm", fs::exists(out.parent_path().parent_path() / "course.yaml")},
                    {"marking", markingPages(out)},
                    {"statuses", overview.statuses},
                    {"openGrades", section(listOf(groupOpenGrades(results), lookData))},
                    {"caveat", overview.caveat},
                    {"voided", section(listOf(voidedTests(rubric, results)))},
                    {"graded", !overview.scores.empty()},
                    {"maxScore", overview.maxScore},
                    {"median", overview.median},
                    {"mean", overview.mean},
                    {"letters", overview.letters},
                    {"bins", scoreBins(overview)},
                    {"rates", listOf(overview.tasks, rateData)},
                    {"failures", section(failuresData(rubric, failures))},
                    {"flagged", flagged},
                    {"looks", section(listOf(groupLooks(results), lookData))},
                    {"pageSize", kRowsAtFirst},
                    {"students", listOf(results, rowData)},
                    {"look", templateFile("look.html")},
                    {"script", templateFile("index.js")}}));
}

}  // namespace parlor
