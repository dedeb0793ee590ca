#include "tools/engine/model/rubric.h"

#include <algorithm>

namespace parlor {

bool namesTest(const std::string& pattern, const std::string& test) {
  return matchesPattern(pattern, test) || matchesPattern(pattern, replaceAll(test, ": ", "."));
}

bool Task::isVisible(const std::string& test) const {
  return std::ranges::any_of(visible, [&](const std::string& it) { return namesTest(it, test); });
}

const Task* Rubric::findTask(std::string_view id) const {
  const auto task =
      std::find_if(tasks.begin(), tasks.end(), [&](const Task& it) { return it.id == id; });
  return task == tasks.end() ? nullptr : &*task;
}

std::string Rubric::buildFile() const {
  if (build.empty()) return "";
  return build == "make" ? "Makefile" : "CMakeLists.txt";
}

Strings Rubric::taskIds() const {
  Strings ids;
  for (const Task& task : tasks) ids.push_back(task.id);
  return ids;
}

double Rubric::maxScore() const {
  double sum = 0;
  for (const Task& task : tasks) sum += task.extraCredit ? 0 : task.points;
  return *parseNumber(formatNumber(sum));
}

Show Rubric::showOf(const Task& task, std::string_view test) const {
  for (const std::string& id : task.reruns) {
    const std::string prefix = rerunPrefix(id);
    if (test.starts_with(prefix))
      return std::min(task.show, showOf(*findTask(id), test.substr(prefix.size())));
  }
  return task.show;
}

Show Rubric::leastShowOf(const Task& task) const {
  Show least = task.show;
  for (const std::string& id : task.reruns) least = std::min(least, leastShowOf(*findTask(id)));
  return least;
}

}  // namespace parlor
