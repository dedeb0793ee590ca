#include <nlohmann/json.hpp>

#include "tools/course/report/feedback.h"
#include "tools/course/report/report.h"

namespace parlor {
namespace {

using nlohmann::json;

json entryFor(const ShownTask& task, const std::string& name) {
  return {{"name", name},
          {"status", task.state == ShownTask::State::kFull ? "passed" : "failed"},
          {"output", (task.attempted ? "" : "Not started.\n") + taskText(task)}};
}

json scoredEntries(const Feedback& feedback) {
  json entries = json::array();
  for (const ShownTask& task : feedback.tasks) {
    if (task.state == ShownTask::State::kUnmarked) continue;
    json entry = entryFor(task, task.title + (task.extraCredit ? " (extra credit)" : ""));
    entry["score"] = task.score;
    entry["max_score"] = task.extraCredit ? 0 : task.maxScore;
    entries.push_back(entry);
  }
  return entries;
}

// Puts `when` on all that the hidden tests decided, and adds the visible tests, without points.
void holdBack(json& results, const Exercise& exercise, const Result& result, const char* when) {
  json& entries = results["tests"];
  if (results["output"] != "")
    entries.push_back({{"name", "Overview"}, {"output", results["output"]}});
  for (json& entry : entries) entry["visibility"] = when;
  const Feedback early = visibleFeedbackFor(exercise, result);
  results["output"] =
      trim(openingText(early) + "\nYour score and the hidden tests are shown later.");
  for (const ShownTask& task : early.tasks)
    entries.push_back(entryFor(task, task.title + " (visible tests)"));
}

}  // namespace

// The flags for staff are not in it, but on standard output. A hidden entry would hide the
// student's total, and so tell them of the flag.
std::string gradescopeResults(const Exercise& exercise, const Result& result,
                              std::string_view hideUntil) {
  const Feedback feedback = feedbackFor(exercise, result);
  json results = {{"output", trim(openingText(feedback))},
                  {"output_format", "text"},  // The default would read it as HTML.
                  {"test_output_format", "text"},
                  {"test_name_format", "text"},
                  {"stdout_visibility", "hidden"}};
  if (feedback.score) results["score"] = *feedback.score;
  if (!feedback.tasks.empty()) {
    results["tests"] = scoredEntries(feedback);
    if (hideUntil == "deadline") holdBack(results, exercise, result, "after_due_date");
    if (hideUntil == "published") holdBack(results, exercise, result, "after_published");
  }
  return results.dump(1) + "\n";
}

}  // namespace parlor
