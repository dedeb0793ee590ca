#include "tools/student/hints.h"

#include <algorithm>

#include "tools/engine/explain/explain.h"

namespace parlor {

size_t lineOfRule(std::string_view page, std::string_view id) {
  const Strings lines = splitLines(page);
  for (const char start : {'#', '|'}) {
    for (size_t i = 0; i < lines.size(); ++i) {
      if (lines[i].starts_with(start) && contains(lines[i], cat('`', id, '`'))) return i + 1;
    }
  }
  return 0;
}

std::string nextHint(const Task& task, const fs::path& memory) {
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
                     : "That is the last hint. If you need more help, ask your tutor.\n");
}

}  // namespace parlor
