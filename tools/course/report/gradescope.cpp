#include <nlohmann/json.hpp>

#include "tools/course/report/feedback_text.h"
#include "tools/course/report/report.h"

namespace parlor {

std::string gradescopeResults(const Exercise& exercise, const Result& result) {
  const Feedback feedback = feedbackFor(exercise, result);
  nlohmann::json json;
  json["output"] = trim(cat(openingText(feedback), "\n", closingText(feedback)));
  json["output_format"] = "text";  // The default would read it as HTML.
  json["test_output_format"] = "text";
  json["test_name_format"] = "text";
  json["stdout_visibility"] = "hidden";
  if (feedback.score) json["score"] = *feedback.score;
  for (const ShownTask& task : feedback.tasks) {
    if (task.state == ShownTask::State::kUnmarked) continue;
    nlohmann::json& test = json["tests"].emplace_back();
    test["name"] = task.title + (task.extraCredit ? " (extra credit)" : "");
    test["score"] = task.score;
    test["max_score"] = task.extraCredit ? 0 : task.maxScore;
    test["status"] = task.state == ShownTask::State::kFull ? "passed" : "failed";
    test["output"] = taskText(task);
  }
  return json.dump(1) + "\n";
}

}  // namespace parlor
