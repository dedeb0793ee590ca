#include "tools/student/tasks.h"

#include <algorithm>

#include "tools/explain/explain.h"

namespace parlor {

const Trial* Assignment::firstFailure() const {
  const auto trial =
      std::find_if(trials.begin(), trials.end(), [](const Trial& it) { return !it.passed; });
  return trial == trials.end() ? nullptr : &*trial;
}

Assignments parseHints(std::string_view text) {
  constexpr std::string_view kChecks = "Source checks:";
  Assignments tasks;
  for (const std::string& line : splitLines(text)) {
    const size_t colon = line.find(':');
    const size_t stop = line.find(". ");
    if (line.starts_with("## ") && colon != std::string::npos) {
      tasks.push_back({trim(line.substr(3, colon - 3)), trim(line.substr(colon + 1))});
    } else if (tasks.empty() || trim(line).empty()) {
      continue;
    } else if (line.starts_with(kChecks)) {
      tasks.back().sourceChecks = splitWords(line.substr(kChecks.size()));
    } else if (stop != std::string::npos && line[0] != ' ' && parseInteger(line.substr(0, stop))) {
      tasks.back().hints.push_back(trim(line.substr(stop + 1)));
    } else if (!tasks.back().hints.empty()) {
      tasks.back().hints.back() += ' ' + trim(line);
    }
  }
  return tasks;
}

Assignment& assignmentFor(Assignments& tasks, const std::string& id) {
  for (Assignment& task : tasks) {
    if (task.id == id) return task;
  }
  return tasks.emplace_back(id, "Other tests");
}

size_t lineOfRule(std::string_view page, std::string_view id) {
  const Strings lines = splitLines(page);
  for (const char start : {'#', '|'}) {
    for (size_t i = 0; i < lines.size(); ++i) {
      if (lines[i].starts_with(start) && contains(lines[i], cat('`', id, '`'))) return i + 1;
    }
  }
  return 0;
}

std::string nextHint(const Assignment& task, const fs::path& memory) {
  if (task.hints.empty()) return cat("There are no hints for ", task.id, ".\n");
  constexpr std::string_view kFormat = "format 1";  // Then a task's id for each hint given.
  Strings given = fs::exists(memory) ? splitLines(readFile(memory)) : Strings{};
  if (!contains(given, kFormat)) given = {std::string(kFormat)};
  const size_t had = std::count(given.begin(), given.end(), task.id);
  if (had < task.hints.size()) given.push_back(task.id);
  replaceFile(memory, join(given, "\n") + '\n');

  const size_t count = std::min(had + 1, task.hints.size());
  std::string text;
  for (size_t i = 0; i < count; ++i) {
    text += cat("Hint ", i + 1, " of ", task.hints.size(), " for ", task.id, ":\n",
                wrap(printable(task.hints[i]), 2), '\n');
  }
  return text + (count < task.hints.size()
                     ? "Try that first. Ask again for the next hint.\n"
                     : "That is the last hint. If you are still stuck, ask your tutor.\n");
}

}  // namespace parlor
