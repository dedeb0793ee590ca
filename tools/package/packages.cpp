#include "tools/package/packages.h"

#include <algorithm>

#include "tools/engine/compile/frameworks.h"
#include "tools/engine/process/interpreter.h"

namespace parlor {

std::map<std::string, fs::path> packagesNeededBy(const Rubric& rubric) {
  std::map<std::string, fs::path> packages;
  const auto addTool = [&](const std::string& name) {
    if (name != "sh") packages[name] = "/usr/bin/" + name;
  };
  for (const Task& task : rubric.tasks) {
    if (task.linked && task.linked->frameworkCopy.empty()) {
      const Framework& framework = frameworkNamed(task.linked->framework);
      if (!framework.package.empty())
        packages[splitWords(framework.package).back()] = framework.file;
    }
    if (task.failsOn.contains(Fault::kLeak) || task.failsOn.contains(Fault::kUnset))
      addTool("valgrind");
    if (task.driver)
      addTool(interpreterFor(task.driver->file, task.driver->files.at(task.driver->file))[0]);
    if (task.cases && task.cases->judge && !task.cases->judge->script.empty()) {
      const Judge& judge = *task.cases->judge;
      addTool(interpreterFor(judge.script, judge.files.at(judge.script))[0]);
    }
  }
  if (!rubric.build.empty()) addTool("make");
  if (!rubric.build.empty()) addTool(rubric.build);
  if (rubric.compiler.use != "gcc") addTool(replaceAll(rubric.compiler.use, "gcc", "g++"));
  return packages;
}

std::string packagesFor(const Rubric& rubric) {
  std::string text;
  for (const auto& [package, file] : packagesNeededBy(rubric))
    text += cat(package, ' ', file.string(), '\n');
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
