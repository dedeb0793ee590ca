#include "tools/student/screen.h"

#include <unistd.h>

#include <algorithm>

#include "tools/engine/base/system.h"
#include "tools/engine/explain/explain.h"
#include "tools/student/hints.h"

namespace parlor {
namespace {

constexpr const char* kDoesNotBuild = "your code does not build";

std::string padded(std::string text, size_t width) {
  text.resize(std::max(text.size(), width), ' ');
  return text;
}

std::string checklistLine(const TaskResult& task, const std::string& label) {
  const char* const extra = task.extraCredit ? " (extra)" : "";
  if (task.tests.empty())
    return paint(Colour::kFaint, cat("[?] ", label, "checked at grading", extra));
  if (task.isHidden())
    return paint(Colour::kFaint, cat("[?] ", label, "hidden by another bug", extra));
  std::vector<GradedTest> tests = task.tests;
  const size_t broken =
      std::erase_if(tests, [](auto& it) { return it.decisive && it.isFailure(); });
  std::erase_if(tests, [](auto& it) { return it.decisive; });  // A rule is no test.
  const auto passed =
      std::ranges::count_if(tests, [](auto& it) { return it.isJudged() && !it.isFailure(); });
  const auto unjudged = std::ranges::count(tests, false, &TestResult::isJudged);
  Strings parts;
  if (!tests.empty()) parts.push_back(cat(passed, " of ", tests.size(), " pass"));
  if (broken > 0) parts.push_back("breaks " + counted(broken, "rule"));
  const std::string count = label + (parts.empty() ? "keeps the rules" : join(parts, ", "));
  if (firstFailure(task) != nullptr) return cat(paint(Colour::kRed, "[ ] "), count, extra);
  return cat(paint(Colour::kGreen, "[x] "), count,
             unjudged > 0 ? cat(", ", unjudged, " not judged") : "", extra);
}

std::string withFindings(const TestResult& test) {
  constexpr size_t kMostShown = 12;
  std::string text = test.message;
  for (size_t i = 0; i < std::min(test.findings.size(), kMostShown); ++i) {
    const Finding& finding = test.findings[i];
    text += cat("\n  ", finding.file, ':', finding.line, ": ", finding.message);
  }
  return test.findings.size() > kMostShown ? text + "\n  ... and more like these." : text;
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

std::string formatChecklist(const Grade& grade) {
  size_t idWidth = 0;
  size_t titleWidth = 0;
  for (const TaskResult& task : grade.tasks) {
    idWidth = std::max(idWidth, task.id.size() + 2);
    titleWidth = std::max(titleWidth, task.title.size() + 2);
  }
  std::string text;
  for (const TaskResult& task : grade.tasks) {
    const std::string label = printable(padded(task.id, idWidth) + padded(task.title, titleWidth));
    text += checklistLine(task, label) + '\n';
  }
  return text;
}

std::string formatProgress(const Rubric& rubric, const Grade& grade) {
  double unchecked = 0;
  size_t checked = 0;
  size_t done = 0;
  for (const TaskResult& task : grade.tasks) {
    if (task.extraCredit) continue;
    if (task.tests.empty()) {
      unchecked += task.maxScore;
    } else {
      ++checked;
      done += firstFailure(task) == nullptr && task.score >= task.maxScore ? 1 : 0;
    }
  }
  if (unchecked == rubric.maxScore()) return "";
  return cat(
      "So far: ", done, " of ", counted(checked, "task"), " done, ", grade.sumOfTasks(), " of ",
      rubric.maxScore(), " points.\n",
      unchecked > 0 ? cat("Another ", unchecked, " points are checked only at grading.\n") : "");
}

std::string formatBriefChecklist(const Grade& grade) {
  Strings open;
  for (const TaskResult& task : grade.tasks) {
    if (firstFailure(task) != nullptr) open.push_back(task.id);
  }
  return open.empty() ? "" : excerpt("To do: " + join(open, ", "), 76) + '\n';
}

std::string fitted(const std::string& screen, size_t rows) {
  constexpr size_t kColumns = 80;
  const auto height = [](const Strings& lines) {
    size_t sum = 0;
    for (const std::string& line : lines)
      sum += 1 + (line.empty() ? 0 : (line.size() - 1) / kColumns);
    return sum;
  };
  Strings lines = splitLines(screen);
  if (height(lines) <= rows) return screen;
  const auto lineWith = [&](std::string_view text) -> size_t {
    return std::ranges::find_if(lines, [&](auto& it) { return contains(it, text); }) -
           lines.begin();
  };
  // Of build errors the first matters most, and of an exchange its end.
  const bool isBuildError = lineWith(kDoesNotBuild) < lines.size();
  lines.resize(lineWith("The compiler's own words"));
  const size_t heading = std::min(lineWith("Next: "), lineWith("For extra credit: "));
  const size_t cut = std::min(heading + 1, rows / 2);
  while (height(lines) >= rows && lines.size() > cut)
    lines.erase(isBuildError ? lines.end() - 1 : lines.begin() + static_cast<long>(cut));
  const size_t note = isBuildError ? lines.size() : std::min(cut, lines.size());
  lines.insert(lines.begin() + static_cast<long>(note),
               "  ... (check without --watch shows all of it)");
  return join(lines, "\n") + '\n';
}

std::string formatHelp(const Workspace& workspace, const Rubric& rubric, const std::string& task) {
  std::string text;
  if (fs::exists(workspace.page())) {
    const size_t line = lineOfRule(readFile(workspace.page()), task);
    text += cat("The rule:   ", shownPath(workspace.page()), line == 0 ? "" : cat(':', line), '\n');
  }
  if (!rubric.findTask(task)->hints.empty()) {
    text += cat("A hint:     ", workspace.command("hint", task), '\n');
  }
  return text;
}

std::string formatFailure(const Workspace& workspace, const Rubric& rubric,
                          const TaskResult& task) {
  const TestResult& test = *firstFailure(task);
  const bool built = test.verdict != kDoesNotCompile;
  const std::string what = built ? cat(task.id, ": ", sentenceFromName(test.name)) : kDoesNotBuild;
  std::string text =
      cat(paint(Colour::kRed, task.extraCredit && built ? "For extra credit: " : "Next: "),
          paint(Colour::kBold, printable(what)), '\n', withProseWrapped(withFindings(test)), '\n');
  if (built) text += '\n' + formatHelp(workspace, rubric, task.id);
  if (task.extraCredit) text += cat("To hand in: ", workspace.command("submit"), '\n');
  return text;
}

std::string formatAllFailures(const TaskResult& task) {
  std::string text;
  for (const TestResult& test : task.tests) {
    const bool isFirst = &test == firstFailure(task);
    if (!isFirst && (!test.isFailure() || test.verdict == kDoesNotCompile)) continue;
    text += cat(task.extraCredit ? "For extra credit: " : "FAILED ", task.id, ": ",
                printable(sentenceFromName(test.name)), '\n');
    if (isFirst && !task.extraCredit) text += withProseWrapped(withFindings(test)) + '\n';
  }
  return text + '\n';
}

std::string withClickablePaths(const Workspace& workspace, const Work& work, std::string text) {
  text.insert(0, "\n");
  for (const auto& [name, contents] : work.graded) {
    const std::string path = printable(shownPath(workspace.folder() / name));
    for (const char before : {' ', '\n'}) {
      text = replaceAll(text, cat(before, name, ':'), cat(before, path, ':'));
      text = replaceAll(text, cat(before, name, ", line "), cat(before, path, ':'));
    }
  }
  return text.substr(1);
}

}  // namespace parlor
