#include "tools/package/manifest.h"

#include <algorithm>

#include "tools/engine/base/system.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/compile/declared_names.h"
#include "tools/engine/compile/frameworks.h"
#include "tools/formats/shell_words.h"
#include "tools/package/named_tests.h"
#include "tools/package/visible_code.h"

namespace parlor {
namespace {

bool runsTests(const Task& task) {
  return task.cases || task.linked || task.driver || !task.dialogues.empty() ||
         !task.reruns.empty();
}

void dropHiddenTests(Task& task) {
  const bool ranTests = runsTests(task);
  std::erase_if(task.dialogues, [&](const Script& it) { return !task.isVisible(it.name); });
  if (task.cases) {
    std::erase_if(task.cases->byName,
                  [&](const auto& it) { return !task.isVisible(it.first) || !it.second.output; });
    if (task.cases->byName.empty()) task.cases.reset();
  }
  if (task.linked) {
    const std::string whole = fs::path(task.linked->file).stem();
    std::erase_if(task.linked->tests, [&](const auto& it) {
      return !task.isVisible(it.first.empty() ? whole : it.first);
    });
    std::erase_if(task.linked->namesakes, [&](const auto& it) {
      return !task.isVisible(it.first) || contains(task.linked->skipped, it.first);
    });
    task.linked->filter.clear();
    task.linked->skipped.clear();
    if (task.linked->tests.empty()) task.linked.reset();
  }
  if (task.driver) {
    std::erase_if(task.driver->tests, [&](const auto& it) { return !task.isVisible(it.first); });
    if (task.driver->tests.empty()) task.driver.reset();
  }
  if (task.visible.empty()) task.reruns.clear();
  if (ranTests && !runsTests(task)) task.rules.clear();  // Alone, they would tick the task.
  task.studentTests.reset();
  task.weights.clear();  // They name hidden tests.
}

// The tests of a file that count in some task, or are known at all, and that no task shows.
Strings hiddenTestsOf(const std::string& file, const Rubric& whole, const Strings& visible) {
  Strings hidden;
  for (const Task& task : whole.tasks) {
    Strings names;
    if (task.linked && task.linked->file == file) names = task.linked->all;
    if (task.driver && task.driver->file == file) {
      for (const auto& [name, weight] : task.driver->tests) names.push_back(name);
    }
    for (const std::string& name : names) {
      if (!contains(visible, name) && !contains(hidden, name)) hidden.push_back(name);
    }
  }
  return hidden;
}

void refuseHalfVisibleScripts(const Rubric& known, const Rubric& whole) {
  std::map<std::string, Strings> visible;
  for (const Task& task : known.tasks) {
    for (const auto& [name, weight] : task.driver.value_or(Driver()).tests)
      visible[task.driver->file].push_back(name);
  }
  for (const auto& [file, names] : visible) {
    const Strings hidden = hiddenTestsOf(file, whole, names);
    if (hidden.empty()) continue;
    throw UsageError(cat("Students would get all of ", file, ", but its test ", quote(hidden[0]),
                         " is not visible. Give the visible tests a script of their own."));
  }
}

// Tasks that share a file get the same text of it, so that it is compiled once.
void cutLinkedFiles(Exercise& known, const Rubric& whole) {
  std::map<std::string, Strings> namesByFile;
  std::map<std::string, std::vector<Namesake>> namesakesByFile;
  for (const Task& task : known.rubric.tasks) {
    if (!task.linked) continue;
    for (const auto& [name, weight] : task.linked->tests)
      namesByFile[task.linked->file].push_back(name);
    for (const auto& [name, namesake] : task.linked->namesakes)
      namesakesByFile[task.linked->file].push_back(namesake);
  }
  for (Task& task : known.rubric.tasks) {
    if (!task.linked) continue;
    Files& sources = task.linked->sources;
    const std::string entry = fs::path(task.linked->file).filename();
    Files needed = filesNamedBy(entry, sources);
    for (const fs::path source : task.linked->with)
      needed.merge(filesNamedBy(source.filename(), sources));
    Files kept;  // A header that the starter includes is no secret.
    for (const auto& [name, text] : known.starter) {
      if (isSource(name) || isHeader(name)) kept.merge(filesNamedIn(text, sources));
    }
    kept.erase(entry);
    for (const fs::path source : task.linked->with) kept.erase(source.filename());
    const Strings& visible = namesByFile[task.linked->file];
    if (frameworkNamed(task.linked->framework).runsAlone) {
      kept.merge(withoutNamedTests(needed, hiddenTestsOf(task.linked->file, whole, visible)));
      const auto isHidden = [&](const std::string& it) { return !contains(visible, it); };
      std::erase_if(task.linked->all, isHidden);
      std::erase_if(task.linked->named, isHidden);
    } else {
      kept.merge(withOnlyTests(needed, visible, namesakesByFile[task.linked->file]));
    }
    sources = kept;
    const std::set<std::string> left = namesDeclaredIn(sources).defined;
    std::erase_if(task.linked->ownNames, [&](const std::string& it) { return !left.contains(it); });
  }
}

void addCase(const fs::path& stem, const Case& test, Files& files) {
  const std::string name = stem.string();
  files[name + ".in"] = test.input;
  if (!test.arguments.empty()) files[name + ".args"] = joinForShell(test.arguments) + '\n';
  if (test.output) files[name + ".out"] = *test.output;
  if (test.errors) files[name + ".err"] = *test.errors;
  if (test.status) files[name + ".status"] = cat(*test.status, '\n');
  for (const auto& [file, text] : test.files) files[cat(name, ".files/", file)] = text;
  for (const auto& [file, text] : test.written) files[cat(name, ".written/", file)] = text;
}

}  // namespace

Exercise visiblePart(const Exercise& exercise) {
  Exercise known = {
      .rubric = exercise.rubric, .starter = exercise.starter, .referee = exercise.referee};
  for (Task& task : known.rubric.tasks) {
    if (task.hints.empty() && !task.hint.empty()) task.hints = {task.hint};
    dropHiddenTests(task);
  }
  refuseHalfVisibleScripts(known.rubric, exercise.rubric);
  cutLinkedFiles(known, exercise.rubric);
  if (std::ranges::any_of(known.rubric.tasks, runsTests)) {
    known.data = exercise.data;
    known.executables = exercise.executables;
  }
  return known;
}

Files readableTests(const Exercise& exercise) {
  const Exercise known = visiblePart(exercise);
  Files files = known.data;
  for (const auto& [name, text] : known.referee) {
    if (name.ends_with("_tests.cpp"))
      files[known.rubric.name + "_tests.cpp"] +=
          cat("// ---- ", fs::path(name).filename().string(), "\n\n", text, '\n');
  }
  for (const Task& task : known.rubric.tasks) {
    if (task.linked) files.insert(task.linked->sources.begin(), task.linked->sources.end());
    if (task.driver) files.insert(task.driver->files.begin(), task.driver->files.end());
    if (!task.cases) continue;
    for (const auto& [name, test] : task.cases->byName)
      addCase(fs::path(task.id) / name, test, files);
  }
  return files;
}

}  // namespace parlor
