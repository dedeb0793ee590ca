// A Feedback as plain text.
#include <algorithm>
#include <array>

#include "tools/course/report/feedback.h"

namespace parlor {
namespace {

std::string list(const std::string& heading, const Strings& items) {
  return items.empty() ? "" : cat(heading, "\n  - ", join(items, "\n  - "), "\n");
}

// With a blank line between those that are not empty.
std::string paragraphs(Strings parts) {
  std::erase(parts, "");
  return join(parts, "\n");
}

// For items of several lines.
std::string blocks(const std::string& heading, const Strings& items) {
  return items.empty() ? "" : cat(heading, '\n', indent(join(items, "\n"), 2), '\n');
}

std::string findingText(const Finding& finding) {
  const std::string place = finding.file.empty() ? "" : placeOf(finding) + ": ";
  const std::string& code = finding.code;
  return cat(place, finding.message, "\n", code.empty() ? "" : cat("    | ", code, "\n"));
}

std::string commentsText(const std::vector<Finding>& comments) {
  std::string text;
  for (const Finding& comment : comments) text += findingText(comment);
  return text.empty() ? "" : "Comments on your work:\n" + indent(text, 2);
}

std::string buildText(const Feedback& feedback) {
  if (feedback.buildNotice.empty()) return "";
  const std::string& error = feedback.buildError;
  return cat(feedback.buildNotice, ". Fix this first.\n",
             error.empty() ? "" : indent(error, 2) + "\n");
}

std::string scoreTable(const std::vector<ShownTask>& tasks) {
  constexpr std::array kMarks = {"ok  ", "PART", "FAIL", "open", "wait"};  // By ShownTask::State.
  const auto scoreOf = [](const ShownTask& task) {
    return task.maxScore > 0 ? cat(task.score, "/", task.maxScore) : "";
  };
  size_t width = 0;
  for (const ShownTask& task : tasks) width = std::max(width, scoreOf(task).size());
  std::string table;
  for (const ShownTask& task : tasks) {
    const std::string score = scoreOf(task);
    table += cat("  ", kMarks.at(static_cast<size_t>(task.state)),
                 std::string(width + 2 - score.size(), ' '), score, "  ", task.title,
                 task.extraCredit ? " (extra credit)" : "",
                 task.state == ShownTask::State::kUnmarked ? " (not graded yet)" : "",
                 task.attempted ? "" : ": not started", "\n");
  }
  return table;
}

}  // namespace

std::string openingText(const Feedback& feedback) {
  Strings steps;
  for (const ShownStep& step : feedback.steps) steps.push_back(step.text);
  return paragraphs(
      {buildText(feedback), feedback.notice.empty() ? "" : feedback.notice + "\n",
       list("How your score adds up:", feedback.total), commentsText(feedback.comments),
       list(feedback.goal, steps), list("About your upload:", feedback.repairs),
       blocks("These warnings may show why tests fail:", feedback.warnings),
       blocks("You lose no points for this, but it is worth fixing:", feedback.remarks)});
}

std::string taskText(const ShownTask& task) {
  std::string text;
  for (const ShownFailure& failure : task.failures) {
    std::string details = failure.message.empty() ? "" : failure.message + "\n";
    for (const Finding& finding : failure.findings) details += findingText(finding);
    text += cat("FAILED  ", failure.name, "\n", indent(details, 2), details.empty() ? "" : "\n");
  }
  if (!task.failures.empty() && !task.passed.empty()) {
    text += cat("You passed ", counted(task.passed.size(), "other test"), " here.\n");
  }
  for (const std::string& note : task.notes) text += note + "\n";
  return text.ends_with("\n\n") ? text.substr(0, text.size() - 1) : text;
}

std::string asText(const Feedback& feedback) {
  std::string heading = cat(feedback.title, ": feedback for ", feedback.student, "\n");
  if (feedback.score) {
    heading +=
        cat("Score: ", *feedback.score, " of ", feedback.maxScore, feedback.isOpen ? " so far" : "",
            feedback.grade.empty() ? "" : ", grade ", feedback.grade, "\n");
  }
  Strings parts = {heading, openingText(feedback), scoreTable(feedback.tasks)};
  for (const ShownTask& task : feedback.tasks) {
    const std::string text = taskText(task);
    if (text.empty()) continue;
    parts.push_back(cat("== ", task.title, ": ", task.score, " of ", task.maxScore, " ==\n", text));
  }
  return paragraphs(parts);
}

}  // namespace parlor
