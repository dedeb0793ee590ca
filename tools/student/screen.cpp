#include "tools/student/screen.h"

#include <unistd.h>

#include <algorithm>

#include "tools/base/system.h"
#include "tools/explain/explain.h"

namespace parlor {
namespace {

std::string padded(std::string text, size_t width) {
  text.resize(std::max(text.size(), width), ' ');
  return text;
}

std::string checklistLine(const Assignment& task, const std::string& label, bool built) {
  if (!built) return paint(Colour::kFaint, "[ ] " + trim(label));
  if (task.skipped) return cat(paint(Colour::kRed, "[ ] "), label, "not all tried");
  const char* const extra = task.extraCredit ? " (extra)" : "";
  if (task.trials.empty())
    return paint(Colour::kFaint, cat("[?] ", label, "checked at grading", extra));
  const auto passed = std::count_if(task.trials.begin(), task.trials.end(),
                                    [](const Trial& trial) { return trial.passed; });
  const std::string box =
      task.firstFailure() == nullptr ? paint(Colour::kGreen, "[x] ") : paint(Colour::kRed, "[ ] ");
  return cat(box, label, passed, " of ", task.trials.size(), " pass", extra);
}

// Quoted and indented text is left exactly as it is.
std::string withProseWrapped(const std::string& text) {
  Strings lines = splitLines(text);
  for (std::string& line : lines) {
    line = line.starts_with(' ') || contains(line, "\"") ? indent(line, 2) : indent(wrap(line), 2);
  }
  return join(lines, "\n");
}

}  // namespace

std::string paint(Colour colour, std::string_view text) {
  if (isatty(STDOUT_FILENO) == 0 || !environmentVariable("NO_COLOR").empty() ||
      environmentVariable("TERM") == "dumb") {
    return std::string(text);
  }
  return cat("\033[", static_cast<int>(colour), 'm', text, "\033[0m");
}

std::string formatWarning(std::string_view paragraph) {
  return paint(Colour::kYellow, wrap("Warning: " + printable(paragraph))) + '\n';
}

std::string formatChecklist(const Assignments& tasks, bool built) {
  size_t idWidth = 0;
  size_t titleWidth = 0;
  for (const Assignment& task : tasks) {
    idWidth = std::max(idWidth, task.id.size() + 2);
    titleWidth = std::max(titleWidth, task.title.size() + 2);
  }
  std::string text;
  for (const Assignment& task : tasks) {
    const std::string label = printable(padded(task.id, idWidth) + padded(task.title, titleWidth));
    text += checklistLine(task, label, built) + '\n';
  }
  return text;
}

std::string formatHelp(const Workspace& workspace, const Assignment& task) {
  std::string text;
  const std::string page = cat("docs/", workspace.exercise, ".md");
  if (fs::exists(workspace.root / page)) {
    const size_t line = lineOfRule(readFile(workspace.root / page), task.id);
    text += cat("The rule:   ", page, line == 0 ? "" : cat(", line ", line), '\n');
  }
  if (!task.hints.empty()) {
    text += cat("A hint:     ", workspace.command("check"), " -- --hint ", task.id, '\n');
  }
  return text;
}

std::string formatFailure(const Workspace& workspace, const Assignment& task) {
  const Trial& trial = *task.firstFailure();
  std::string text = cat(paint(Colour::kRed, task.extraCredit ? "For extra credit: " : "Next: "),
                         paint(Colour::kBold, printable(cat(task.id, ": ", trial.name))), '\n',
                         withProseWrapped(trial.failure), "\n\n", formatHelp(workspace, task));
  if (!trial.rerun.empty()) text += cat("This test:  ", printable(trial.rerun), '\n');
  if (task.extraCredit) text += cat("To hand in: ", workspace.command("submit"), '\n');
  return text;
}

}  // namespace parlor
