#include "tools/formats/exercise_folder.h"

#include <algorithm>
#include <set>

#include "tools/engine/base/system.h"
#include "tools/engine/model/submission.h"
#include "tools/formats/case_folder.h"
#include "tools/formats/encoding.h"
#include "tools/formats/hints_file.h"
#include "tools/formats/rubric_file.h"

namespace parlor {
namespace {

fs::path builtInFolder(const std::string& name) { return kitPath("tests") / name / name; }

void requireFile(const Exercise& exercise, bool present, const std::string& what) {
  if (present) return;
  throw UsageError(cat((exercise.folder / "exercise.yaml").string(), " names ", what));
}

void checkFilesExist(const Exercise& exercise) {
  for (const std::string& name : exercise.rubric.protectedFiles) {
    requireFile(exercise, exercise.starter.contains(name), name + ", which is not in starter/.");
  }
  for (const Task& task : exercise.rubric.tasks) {
    for (const std::string& name :
         {task.cases.value_or(Cases{}).folder, task.linked.value_or(LinkedFile{}).file}) {
      requireFile(exercise, fs::exists(exercise.folder / name), name + ", which does not exist.");
    }
  }
  if (exercise.reference.empty()) {
    throw UsageError(
        cat("Put a correct solution in ", (exercise.folder / "reference").string(), "."));
  }
}

// A file of tests and the headers beside it, but for those that students write or are given.
std::vector<fs::path> linkedFiles(const Exercise& exercise, const LinkedFile& linked) {
  std::vector<fs::path> files = {exercise.folder / linked.file};
  for (const auto& entry : fs::directory_iterator(files[0].parent_path())) {
    const std::string name = entry.path().filename();
    if (isHeader(name) && !exercise.starter.contains(name) && !exercise.reference.contains(name))
      files.push_back(entry);
  }
  return files;
}

void readTests(Exercise& exercise) {
  for (Task& task : exercise.rubric.tasks) {
    if (task.cases) task.cases->byName = readCases(exercise.folder / task.cases->folder);
    if (!task.linked) continue;
    for (const fs::path& file : linkedFiles(exercise, *task.linked)) {
      task.linked->sources[file.filename()] = readFile(file);
    }
  }
}

// hints.md lies beside the rubric, or in the starter.
void readHints(Exercise& exercise) {
  std::map<std::string, Strings> hints;
  for (const char* name : {"starter/hints.md", "hints.md"}) {
    const fs::path file = exercise.folder / name;
    if (fs::exists(file)) hints = parseHints(decodeText(readFile(file)).text);
  }
  for (Task& task : exercise.rubric.tasks) task.hints = hints[task.id];
}

}  // namespace

Strings builtInExercises() {
  Strings names;
  std::error_code none;
  for (const auto& entry : fs::directory_iterator(kitPath("tests"), none)) {
    const std::string name = entry.path().filename();
    if (fs::exists(builtInFolder(name) / "exercise.yaml")) names.push_back(name);
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::vector<fs::path> gradingParts(const Exercise& exercise) {
  std::set<std::string> names = {"exercise.yaml", "starter", "reference"};
  for (const Task& task : exercise.rubric.tasks) {
    if (task.cases) names.insert(task.cases->folder);
    if (!task.linked) continue;
    for (const fs::path& file : linkedFiles(exercise, *task.linked))
      names.insert(file.lexically_relative(exercise.folder));
  }
  if (fs::is_regular_file(exercise.folder / "suite")) {  // It may read anything.
    for (const auto& entry : fs::directory_iterator(exercise.folder))
      names.insert(entry.path().filename());
    for (const char* name : {"docs", "example_class", "hints.md", "samples", "samples.yaml"})
      names.erase(name);
  }
  std::vector<fs::path> parts;
  for (const std::string& name : names) parts.push_back(exercise.folder / name);
  return parts;
}

Exercise loadExercise(const std::string& nameOrFolder) {
  const Strings builtIn = builtInExercises();
  fs::path folder =
      contains(builtIn, nameOrFolder) ? builtInFolder(nameOrFolder) : userPath(nameOrFolder);
  if (folder.filename() == "exercise.yaml") folder = folder.parent_path();
  const fs::path file = folder / "exercise.yaml";
  if (!fs::exists(file)) {
    throw UsageError(cat(quote(nameOrFolder), " is not an exercise.",
                         didYouMean(nameOrFolder, builtIn),
                         " Name a folder that holds an exercise.yaml",
                         builtIn.empty() ? "" : ", or one of ", join(builtIn, ", "), "."));
  }
  if (const std::string base = extendedExercise(file); !base.empty()) {
    if (!contains(builtIn, base)) {
      throw UsageError(cat(file.string(), ": \"extends\" takes one of ", join(builtIn, ", "), ".",
                           didYouMean(base, builtIn)));
    }
    Exercise exercise = loadExercise(base);
    exercise.rubric = readRubric(file, &exercise.rubric);
    return exercise;
  }
  Exercise exercise = {folder, readRubric(file), readFolder(folder / "starter"),
                       readFolder(folder / "reference")};
  checkFilesExist(exercise);
  exercise.referee = takeReferee(exercise.starter);
  takeReferee(exercise.reference);
  readTests(exercise);
  readHints(exercise);
  return exercise;
}

}  // namespace parlor
