#include "tools/package/packages.h"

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

}  // namespace parlor
