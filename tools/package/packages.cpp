#include "tools/package/packages.h"

#include <algorithm>

namespace parlor {

std::string packagesFor(const Rubric& rubric) {
  static const std::map<std::string, std::string> kFrameworks = {
      {"gtest", "libgmock-dev /usr/include/gmock/gmock.h"},
      {"catch2", "catch2 /usr/include/catch2"},
      {"doctest", "doctest-dev /usr/include/doctest/doctest.h"}};
  std::set<std::string> lines;
  for (const Task& task : rubric.tasks) {
    if (task.linked && task.linked->frameworkCopy.empty())
      lines.insert(kFrameworks.at(task.linked->framework));
    if (task.failsOn.contains(Fault::kLeak) || task.failsOn.contains(Fault::kUnset))
      lines.insert("valgrind /usr/bin/valgrind");
  }
  if (const std::string& use = rubric.compiler.use; use != "gcc") {
    const std::string package = replaceAll(use, "gcc", "g++");
    lines.insert(cat(package, " /usr/bin/", package));
  }
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

bool needsLibclang(const Rubric& rubric) {
  const auto readsCode = [](const Task& it) { return !it.source.empty() || !it.rules.empty(); };
  return std::ranges::any_of(rubric.tasks, readsCode);
}

long memoryMbFor(const Rubric& rubric) {
  constexpr long kForParlor = 256;
  long most = rubric.limits.memoryMb;
  for (const Task& task : rubric.tasks)
    most = std::max(most, task.limits.value_or(rubric.limits).memoryMb);
  return most + kForParlor;
}

}  // namespace parlor
