#include "tools/course/report/html.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "tools/course/report/overview.h"
#include "tools/formats/template.h"

namespace parlor {
namespace {

constexpr size_t kRowsAtFirst = 100;
constexpr size_t kLooksAtFirst = 6;
constexpr size_t kMostFailures = 6;
constexpr size_t kMostFailuresOfOneTask = 2;
constexpr size_t kMostLostTasksNamed = 4;
constexpr size_t kLongestExample = 4000;
constexpr size_t kLongestReason = 400;
constexpr double kTallestBarRem = 7.5;

std::string templateFile(const char* name) {
  return readFile(kitPath("tools/course/report/templates") / name);
}

std::string renderPage(Template& page, Data data) {
  static const std::string style = templateFile("style.css");
  data.set("style", style);
  return render(page, data);
}

// Rounded, but 0 and 100 stand only for none and all.
double percent(double part, double whole) {
  if (part <= 0 || part >= whole) return part > 0 ? 100 : 0;
  return std::clamp(std::round(part * 100 / whole), 1.0, 99.0);
}

Data failureData(const ShownFailure& failure) {
  const auto findingData = [](const Finding& it) {
    return record({{"place", placeOf(it)}, {"remark", it.message}, {"code", it.code}});
  };
  return record({{"name", failure.name},
                 {"message", failure.message},
                 {"findings", listOf(failure.findings, findingData)}});
}

Data taskData(const ShownTask& task) {
  // By ShownTask::State.
  constexpr std::array kStates = {"full", "part", "none", "quiet", "quiet"};
  constexpr std::array kLabels = {"✓ Done", "◐ Partly", "✗ Not yet", "○ Optional", "Not marked"};
  const auto state = static_cast<size_t>(task.state);
  const bool explained = !task.failures.empty() || !task.notes.empty();
  return record({{"id", task.id},
                 {"title", task.title},
                 {"score", task.score},
                 {"maxScore", task.maxScore},
                 {"hasPoints", task.maxScore > 0},
                 {"percent", percent(task.score, task.maxScore)},
                 {"extraCredit", task.extraCredit},
                 {"state", kStates.at(state)},
                 {"label", kLabels.at(state)},
                 {"explained", explained},
                 {"failures", listOf(task.failures, failureData)},
                 {"notes", listOf(task.notes)},
                 {"passed", explained ? section(listOf(task.passed)) : Data(false)}});
}

std::string folderLink(const Result& result) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string link = "students/";
  for (const unsigned char c : result.who.student) {
    const bool plain = c < 0x80 && (std::isalnum(c) != 0 || c == '_' || c == '-' || c == '.');
    link += plain ? cat(static_cast<char>(c)) : cat('%', kHex[c >> 4], kHex[c & 15]);
  }
  return link;
}

// Ten bins of ten percent, and one for full marks or more.
Data histogram(const std::vector<double>& scores, double maxScore) {
  std::array<size_t, 11> counts{};
  for (const double score : scores) {
    const double tenths = score >= maxScore ? 10 : score * 10 / maxScore + 1e-9;
    ++counts.at(static_cast<size_t>(std::max(tenths, 0.0)));
  }
  const auto most = static_cast<double>(*std::max_element(counts.begin(), counts.end()));
  Data bins(Data::type::list);
  for (size_t i = 0; i < counts.size(); ++i) {
    const double height = kTallestBarRem * percent(static_cast<double>(counts[i]), most) / 100;
    bins.push_back(record({{"from", i * 10}, {"count", counts[i]}, {"height", height}}));
  }
  return bins;
}

Data failuresData(const std::vector<Overview::CommonFailure>& failures) {
  Data list(Data::type::list);
  std::map<std::string, size_t> listed;
  for (const Overview::CommonFailure& failure : failures) {
    if (list.list_value().size() == kMostFailures) break;
    if (++listed[failure.task] > kMostFailuresOfOneTask) continue;
    list.push_back(record({{"task", failure.task},
                           {"test", printable(sentenceFromName(failure.test->name))},
                           {"students", counted(failure.count, "student")},
                           {"student", displayName(failure.example->who)},
                           {"folder", folderLink(*failure.example)},
                           {"message", excerpt(failure.test->message, kLongestExample)}}));
  }
  return list;
}

Data looksData(const std::vector<const Result*>& results) {
  size_t index = 0;
  return listOf(results, [&](const Result* result) {
    const auto cut = [](const std::string& it) { return Data(excerpt(it, kLongestReason)); };
    return record({{"student", displayName(result->who)},
                   {"folder", folderLink(*result)},
                   {"reasons", listOf(reasonsToLook(*result), cut)},
                   {"firstHidden", index++ == kLooksAtFirst}});
  });
}

Data studentRow(const Result& result, bool pastFirstPage) {
  Strings lost;
  for (const TaskResult& task : result.tasks) {
    const bool counts = result.status == Status::kGraded && !task.extraCredit && isMarked(task);
    if (counts && !isComplete(task)) lost.push_back(task.id);
  }
  Strings named = lost;
  named.resize(std::min(lost.size(), kMostLostTasksNamed));
  const size_t others = lost.size() - named.size();
  const bool scored = result.status != Status::kError;
  return record({{"student", displayName(result.who)},
                 {"folder", folderLink(result)},
                 {"score", scored ? formatNumber(result.score) : ""},
                 {"rank", scored ? result.score : -1},
                 {"grade", printable(result.grade)},
                 {"status", std::string(statusName(result.status))},
                 {"lost", join(lost, " ")},
                 {"lostCount", lost.size()},
                 {"lostBriefly", join(named, ", ") + (others ? cat(" and ", others, " more") : "")},
                 {"more", pastFirstPage}});
}

}  // namespace

std::string asHtml(const Feedback& feedback) {
  thread_local Template page(templateFile("feedback.html"));  // Rendering is not const.
  return renderPage(page, record({{"title", feedback.title},
                                  {"student", feedback.student},
                                  {"notice", feedback.notice},
                                  {"score", feedback.score ? formatNumber(*feedback.score) : ""},
                                  {"maxScore", feedback.maxScore},
                                  {"grade", feedback.grade},
                                  {"adjustments", section(listOf(feedback.adjustments))},
                                  {"repairs", section(listOf(feedback.repairs))},
                                  {"warnings", section(listOf(feedback.warnings))},
                                  {"remarks", section(listOf(feedback.remarks))},
                                  {"tasks", section(listOf(feedback.tasks, taskData))},
                                  {"goal", feedback.goal},
                                  {"steps", section(listOf(feedback.steps))}}));
}

std::string classHtml(const Rubric& rubric, const std::vector<Result>& results,
                      bool hasSimilarity) {
  const Overview overview = overviewOf(rubric, results);
  const auto graded = static_cast<double>(overview.scores.size());
  const auto rateData = [&](const Overview::TaskRate& rate) {
    return record({{"id", rate.task->id},
                   {"title", printable(rate.task->title)},
                   {"points", rate.task->points},
                   {"mean", rate.meanScore},
                   {"complete", percent(static_cast<double>(rate.complete), graded)},
                   {"partial", percent(static_cast<double>(rate.partial), graded)}});
  };
  size_t rows = 0;
  const auto rowData = [&](const Result& it) { return studentRow(it, ++rows > kRowsAtFirst); };
  Template page(templateFile("index.html"));
  return renderPage(page, record({{"title", printable(rubric.title)},
                                  {"size", results.size()},
                                  {"hasSimilarity", hasSimilarity},
                                  {"statuses", overview.statuses},
                                  {"graded", graded > 0},
                                  {"maxScore", rubric.maxScore()},
                                  {"median", overview.median()},
                                  {"mean", overview.mean()},
                                  {"letters", overview.letters},
                                  {"bins", histogram(overview.scores, rubric.maxScore())},
                                  {"rates", listOf(overview.tasks, rateData)},
                                  {"failures", section(failuresData(overview.failures))},
                                  {"looks", section(looksData(overview.needALook))},
                                  {"manyLooks", overview.needALook.size() > kLooksAtFirst},
                                  {"pageSize", kRowsAtFirst},
                                  {"students", listOf(results, rowData)},
                                  {"script", templateFile("index.js")}}));
}

}  // namespace parlor
