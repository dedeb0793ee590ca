#include <array>

#include "tools/course/report/feedback.h"
#include "tools/course/report/page.h"

namespace parlor {
namespace {

Data findingData(const Finding& it) {
  return record({{"place", placeOf(it)}, {"remark", it.message}, {"code", it.code}});
}

Data failureData(const ShownFailure& failure) {
  return record({{"name", failure.name},
                 {"message", messageHtml(failure.message)},
                 {"findings", listOf(failure.findings, findingData)}});
}

Data stepData(const ShownStep& step) { return record({{"id", step.task}, {"text", step.text}}); }

Data messagesData(const Strings& messages) {
  return section(listOf(messages, [](const std::string& it) { return Data(messageHtml(it)); }));
}

Data taskData(const ShownTask& task) {
  // By ShownTask::State.
  constexpr std::array kStates = {"full", "part", "none", "quiet", "quiet"};
  constexpr std::array kLabels = {"✓ Done", "◐ Partly", "✗ Not yet", "○ Optional",
                                  "Not graded yet"};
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
                 {"label", task.attempted ? kLabels.at(state) : "Not started"},
                 {"explained", explained},
                 {"failures", listOf(task.failures, failureData)},
                 {"notes", listOf(task.notes)},
                 {"passed", explained ? section(listOf(task.passed)) : Data(false)}});
}

}  // namespace

std::string asHtml(const Feedback& feedback) {
  thread_local Template page(templateFile("feedback.html"));  // Rendering is not const.
  return renderPage(page, record({{"title", feedback.title},
                                  {"student", feedback.student},
                                  {"notice", feedback.notice},
                                  {"buildNotice", feedback.buildNotice},
                                  {"buildError", messageHtml(feedback.buildError)},
                                  {"score", feedback.score ? formatNumber(*feedback.score) : ""},
                                  {"maxScore", feedback.maxScore},
                                  {"grade", feedback.grade},
                                  {"isOpen", feedback.isOpen},
                                  {"adjustments", section(listOf(feedback.total))},
                                  {"comments", section(listOf(feedback.comments, findingData))},
                                  {"repairs", section(listOf(feedback.repairs))},
                                  {"warnings", messagesData(feedback.warnings)},
                                  {"remarks", messagesData(feedback.remarks)},
                                  {"tasks", section(listOf(feedback.tasks, taskData))},
                                  {"goal", feedback.goal},
                                  {"steps", section(listOf(feedback.steps, stepData))}}));
}

}  // namespace parlor
