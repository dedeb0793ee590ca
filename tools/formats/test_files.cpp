#include "tools/formats/test_files.h"

#include <algorithm>

#include "tools/engine/base/pattern.h"
#include "tools/engine/base/system.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/compile/clashes.h"
#include "tools/engine/compile/frameworks.h"
#include "tools/engine/process/interpreter.h"
#include "tools/formats/exercise_folder.h"

namespace parlor {
namespace {

using FileList = std::vector<fs::path>;

// Adds the files that those in the list include by a path from their own folder.
void addIncluded(FileList& files, const std::function<void(const fs::path&)>& add) {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t i = 0; i < files.size(); ++i) {
    if (frameworkOfHeader(files[i].filename().string()) != nullptr) continue;
    for (const Include& include : includesOf(readFile(files[i]))) {
      if (fs::path(include.name).is_relative()) add(files[i].parent_path() / include.name);
    }
  }
}

// The shortest path to a file of this name in the exercise's folder, or "".
fs::path findInExercise(const Exercise& exercise, const std::string& name) {
  std::set<std::pair<size_t, fs::path>> found;
  for (const auto& entry : fs::recursive_directory_iterator(exercise.folder)) {
    if (entry.path().filename() == name) found.emplace(entry.path().native().size(), entry);
  }
  return found.empty() ? fs::path() : found.begin()->second;
}

// A file of tests, its `with`, the headers beside it, and those that any of them names by a path
// from there. What students write or are given is left out.
FileList linkedFiles(const Exercise& exercise, const LinkedFile& linked) {
  const Framework& framework = frameworkNamed(linked.framework);
  FileList files = {exercise.folder / linked.file};
  Strings taken;
  for (const auto& [name, text] : exercise.solution()) {
    if (!framework.owns(name)) taken.push_back(fs::path(name).filename());
  }
  const auto add = [&](const fs::path& file) {
    if (!fs::is_regular_file(file) || contains(taken, file.filename().string())) return;
    taken.push_back(file.filename());
    files.push_back(file.lexically_normal());
  };
  taken.push_back(files[0].filename());
  for (const std::string& name : linked.with) {
    const size_t before = files.size();
    add(exercise.folder / name);
    requireFile(exercise, files.size() > before,
                name + ", but the tests, the starter or the reference have a file of that name.");
  }
  for (const auto& entry : fs::directory_iterator(files[0].parent_path())) {
    const std::string name = entry.path().filename();
    if (isHeader(name) || (framework.owns(name) && !framework.runsAlone)) add(entry);
  }
  addIncluded(files, add);
  if (!framework.runsAlone) return files;

  // A framework in C may lie in a folder that the course's Makefile names, and has sources too.
  for (const fs::path& file : FileList(files)) {
    for (const Include& include : includesOf(readFile(file))) {
      const std::string name = fs::path(include.name).filename();
      const bool isLacking =
          framework.package.empty() && framework.owns(name) && !contains(taken, name);
      if (isLacking) add(findInExercise(exercise, name));
    }
  }
  addIncluded(files, add);
  for (fs::path file : FileList(files)) {
    if (framework.owns(file.filename().string())) add(file.replace_extension(".c"));
  }
  return files;
}

bool needsProcesses(const std::string& code) {
  return std::ranges::any_of(tokensOf(code), [](const Token& token) {
    const std::string& word = token.text;
    if (word.starts_with("tcase_add_")) return contains(word, "signal") || contains(word, "exit");
    const bool isAssertion = word.starts_with("EXPECT_") || word.starts_with("ASSERT_");
    return isAssertion && (contains(word, "_DEATH") || word.ends_with("_EXIT"));
  });
}

// Some files, such as Exercism's, ask the student to switch the tests on one by one.
std::string withTestsSwitchedOn(const std::string& code) {
  const Pattern asks(R"(TEST_IGNORE\(\);.*(delete|remove) this line)", true);
  return asks.find(code) ? replaceAll(code, "TEST_IGNORE();", "") : code;
}

void readLinked(const Exercise& exercise, Task& task) {
  constexpr long kProcessesForDeathTests = 4;
  LinkedFile& linked = *task.linked;
  const Framework& framework = frameworkNamed(linked.framework);
  for (const fs::path& file : linkedFiles(exercise, linked)) {
    const std::string name = file.filename();
    if (framework.owns(name)) {
      linked.frameworkCopy[name] = readFile(file);
      continue;
    }
    linked.sources[name] = withTestsSwitchedOn(readFile(file));
    if (!needsProcesses(linked.sources[name])) continue;
    task.limits = task.limits.value_or(exercise.rubric.limits);
    task.limits->processes = std::max(task.limits->processes, kProcessesForDeathTests);
  }
  const bool needsCopy = framework.package.empty() && !framework.headers.empty();
  requireFile(exercise, !needsCopy || linked.frameworkCopy.contains(framework.key + ".c"),
              cat(linked.file, ", but its folder has no copy of the framework. Put ", framework.key,
                  ".c and its headers beside that file."));
  // The framework's own source is compiled anyway.
  std::erase_if(linked.with, [&](const std::string& it) { return framework.owns(it); });
  linked.ownNames = ownNamesOf(linked.sources, exercise.solution());
}

// A folder, or else one file and all that it includes.
FileList judgesFiles(const Exercise& exercise, const Judge& judge) {
  FileList files = {(exercise.folder / judge.path).lexically_normal()};
  if (!isSource(judge.path)) return files;
  const auto add = [&](const fs::path& file) {
    if (fs::is_regular_file(file) && std::ranges::count(files, file.lexically_normal()) == 0)
      files.push_back(file.lexically_normal());
  };
  addIncluded(files, add);
  const auto isTestlib = [](const fs::path& it) { return it.filename() == "testlib.h"; };
  if (contains(readFile(files[0]), "testlib.h") && std::ranges::none_of(files, isTestlib))
    add(findInExercise(exercise, "testlib.h"));
  return files;
}

// By their paths from the exercise's folder, as they may name one another so.
Files contentsOf(const Exercise& exercise, const FileList& paths) {
  Files files;
  for (const fs::path& path : paths) {
    const fs::path place = path.lexically_normal().lexically_relative(exercise.folder);
    requireFile(exercise, !place.string().starts_with("../"),
                path.string() + ", which is not inside its folder.");
    if (fs::is_regular_file(path)) files[place] = readFile(path);
    if (!fs::is_directory(path)) continue;
    for (const auto& [name, bytes] : readFolder(path)) files[place / name] = bytes;
  }
  for (auto& [name, bytes] : files) bytes = withPlainLineEnds(bytes);
  return files;
}

void readJudge(const Exercise& exercise, Judge& judge) {
  judge.files = contentsOf(exercise, judgesFiles(exercise, judge));
  Strings scripts;
  for (const auto& [name, text] : judge.files) {
    if (isSource(name)) return;
    if (!interpreterFor(name, text).empty()) scripts.push_back(name);
  }
  if (scripts.size() > 1) {
    std::erase_if(scripts,
                  [](const fs::path& it) { return it.stem() != "run" && it.stem() != "main"; });
  }
  requireFile(exercise, scripts.size() == 1,
              judge.path +
                  " as a judge. That is a C or C++ source, a script that starts with #!, or a "
                  "folder with such sources or with one such script.");
  judge.script = scripts[0];
}

FileList driversFiles(const Exercise& exercise, const Driver& driver) {
  FileList files = {exercise.folder / driver.file};
  for (const std::string& name : driver.with) files.push_back(exercise.folder / name);
  return files;
}

void readDriver(const Exercise& exercise, Driver& driver) {
  driver.files = contentsOf(exercise, driversFiles(exercise, driver));
  requireFile(exercise,
              driver.files.contains(driver.file) &&
                  !interpreterFor(driver.file, driver.files.at(driver.file)).empty(),
              driver.file + " as a script. Start it with a line such as #!/bin/sh.");
  for (const auto& [name, bytes] : driver.files) {
    if (mayBeRun(exercise.folder / name, bytes)) driver.executables.push_back(name);
  }
}

void checkPatterns(const Cases& cases, const std::string& name, const Case& test) {
  const std::string stem = fs::path(cases.folder) / name;
  if (!test.output && !test.status && !test.errors && test.written.empty())
    throw UsageError(cat("Put the patterns of the case ", stem, " in ", stem, ".out."));
  try {
    std::string patterns = cat(test.output.value_or(""), '\n', test.errors.value_or(""));
    for (const auto& [file, text] : test.written) patterns += isBinary(text) ? "" : '\n' + text;
    for (const std::string& line : splitLines(patterns)) const Pattern valid(line);
  } catch (const UsageError& error) {
    throw UsageError(cat("In the case ", stem, ", ", error.what()));
  }
}

void readCaseFiles(const Exercise& exercise, Cases& cases) {
  cases.byName = readCases(exercise.folder / cases.folder);
  if (cases.judge) readJudge(exercise, *cases.judge);
  const bool isInteractive = cases.judge && cases.judge->isInteractive;
  for (auto& [name, test] : cases.byName) {
    if (cases.scope == Cases::Scope::kPattern) checkPatterns(cases, name, test);
    // What the reference prints would be of no use to these.
    const bool takesReference = !isInteractive && cases.scope < Cases::Scope::kPattern;
    if (!test.output && !takesReference) test.output = "";
  }
}

}  // namespace

void requireFile(const Exercise& exercise, bool present, const std::string& what) {
  if (present) return;
  throw UsageError(cat((exercise.folder / "exercise.yaml").string(), " names ", what));
}

Strings pathsNamedBy(const Task& task) {
  Strings paths;
  if (task.cases) paths.push_back(task.cases->folder);
  if (task.cases && task.cases->judge) paths.push_back(task.cases->judge->path);
  if (task.linked) paths.push_back(task.linked->file);
  if (task.linked) append(paths, task.linked->with);
  if (task.driver) paths.push_back(task.driver->file);
  if (task.driver) append(paths, task.driver->with);
  return paths;
}

FileList testFilesOf(const Exercise& exercise, const Task& task) {
  FileList files;
  const auto add = [&](const FileList& more) {
    files.insert(files.end(), more.begin(), more.end());
  };
  if (task.cases) add({exercise.folder / task.cases->folder});
  if (task.cases && task.cases->judge) add(judgesFiles(exercise, *task.cases->judge));
  if (task.linked) add(linkedFiles(exercise, *task.linked));
  if (task.driver) add(driversFiles(exercise, *task.driver));
  return files;
}

void readTestFiles(const Exercise& exercise, Task& task) {
  if (task.cases) readCaseFiles(exercise, *task.cases);
  if (task.linked) readLinked(exercise, task);
  if (task.driver) readDriver(exercise, *task.driver);
}

}  // namespace parlor
