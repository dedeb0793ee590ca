#include "tools/formats/exercise_folder.h"

#include <algorithm>
#include <set>

#include "tools/engine/base/system.h"
#include "tools/engine/model/submission.h"
#include "tools/formats/encoding.h"
#include "tools/formats/rubric_file.h"
#include "tools/formats/samples_file.h"
#include "tools/formats/test_files.h"

namespace parlor {
namespace {

constexpr const char* kRefereeFolder = ".checker/files";  // See exercise.bzl.

constexpr const char* kLessons = "tests/lessons";

fs::path builtInFolder(const std::string& name) {
  const fs::path lesson = kitPath(kLessons) / name / name;
  return fs::exists(lesson) ? lesson : kitPath("tests") / name / name;
}

void checkFilesExist(const Exercise& exercise) {
  for (const std::string& name : exercise.rubric.protectedFiles) {
    requireFile(exercise, exercise.starter.contains(name), name + ", which is not in starter/.");
  }
  for (const Task& task : exercise.rubric.tasks) {
    const Strings names = pathsNamedBy(task);
    for (const std::string& name : names) {
      requireFile(exercise, fs::exists(exercise.folder / name), name + ", which does not exist.");
    }
  }
  if (!exercise.rubric.build.empty()) {
    requireFile(
        exercise, !buildFileIn(exercise.solution(), exercise).empty(),
        cat(exercise.rubric.build, " as its build, but neither starter/ nor reference/ has a ",
            exercise.rubric.buildFile(), '.'));
  }
  if (exercise.reference.empty()) {
    throw UsageError(
        cat("Put a correct solution in ", (exercise.folder / "reference").string(), "."));
  }
}

void readSeededBugs(const Exercise& exercise, StudentTests& tests) {
  const std::vector<Sample> samples = readSamples(exercise);
  for (SeededBug& bug : tests.mustCatch) {
    const auto sample = std::ranges::find(samples, bug.name, &Sample::name);
    requireFile(exercise, sample != samples.end(),
                bug.name + ", which is no sample of samples.yaml.");
    bug.title = sample->title.empty() ? replaceAll(bug.name, "_", " ") : sample->title;
    bug.files = sample->files;
  }
  requireFile(exercise, exercise.solution().contains(tests.file),
              tests.file + ". Put tests that catch every bug in reference/, under that name.");
}

void readData(Exercise& exercise) {
  for (const std::string& name : exercise.rubric.data) {
    const fs::path path = (exercise.folder / name).lexically_normal();
    const fs::path place = path.lexically_relative(exercise.folder);
    requireFile(exercise, fs::exists(path) && !place.string().starts_with("."),
                name + ", which is not inside its folder.");
    if (fs::is_regular_file(path)) exercise.data[place] = readFile(path);
    if (!fs::is_directory(path)) continue;
    for (const auto& [inner, bytes] : readFolder(path)) exercise.data[place / inner] = bytes;
  }
  for (const auto& [name, bytes] : exercise.data) {
    if (mayBeRun(exercise.folder / name, bytes)) exercise.executables.push_back(name);
  }
  for (const auto& [name, bytes] : exercise.starter) {
    if (mayBeRun(exercise.folder / "starter" / name, bytes)) exercise.executables.push_back(name);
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

std::map<std::string, Strings> parseHints(std::string_view text) {
  std::map<std::string, Strings> byTask;
  Strings* hints = nullptr;
  for (const std::string& line : splitLines(text)) {
    const size_t stop = line.find(". ");
    const bool isNumbered =
        stop != std::string::npos && line[0] != ' ' && parseInteger(line.substr(0, stop));
    if (line.starts_with("## ")) {
      hints = &byTask[trim(split(line.substr(3), ':')[0])];
    } else if (hints != nullptr && isNumbered) {
      hints->push_back(trim(line.substr(stop + 1)));
    } else if (hints != nullptr && !hints->empty() && !trim(line).empty()) {
      hints->back() += ' ' + trim(line);
    }
  }
  return byTask;
}

Strings builtInExercises() {
  Strings names;
  std::error_code none;
  for (const char* folder : {"tests", kLessons}) {
    for (const auto& entry : fs::directory_iterator(kitPath(folder), none)) {
      const std::string name = entry.path().filename();
      if (fs::exists(entry.path() / name / "exercise.yaml")) names.push_back(name);
    }
  }
  std::ranges::sort(names);
  return names;
}

bool isLesson(const Exercise& exercise) {
  return exercise.folder.parent_path().parent_path().string().ends_with(kLessons) &&
         exercise.folder == builtInFolder(exercise.folder.filename());
}

std::vector<fs::path> gradingParts(const Exercise& exercise) {
  std::set<std::string> names = {"exercise.yaml", "starter", "reference"};
  for (const Task& task : exercise.rubric.tasks) {
    for (const fs::path& file : testFilesOf(exercise, task))
      names.insert(file.lexically_relative(exercise.folder));
  }
  if (fs::is_regular_file(exercise.folder / "suite")) {  // It may read anything.
    for (const auto& entry : fs::directory_iterator(exercise.folder))
      names.insert(entry.path().filename());
    for (const char* name :
         {".checker", "docs", "example_class", "hints.md", "noise.yaml", "samples", "samples.yaml"})
      names.erase(name);
    names.insert(kRefereeFolder);
  }
  names.insert(exercise.rubric.data.begin(), exercise.rubric.data.end());
  if (std::ranges::any_of(exercise.rubric.tasks,
                          [](const Task& it) { return it.studentTests.has_value(); })) {
    names.insert("samples.yaml");
    for (const Sample& sample : readSamples(exercise)) {
      if (!sample.folder.empty()) names.insert(sample.folder);
    }
  }
  std::vector<fs::path> parts;
  for (const std::string& name : names) parts.push_back(exercise.folder / name);
  return parts;
}

std::vector<fs::path> rubricFiles(const std::string& nameOrFolder) {
  const Strings builtIn = builtInExercises();
  Strings games = builtIn;
  std::erase_if(games, [](const std::string& it) { return fs::exists(kitPath(kLessons) / it); });
  const std::string choices =
      join(games, ", ") + (games == builtIn ? "" : ", or a lesson such as " + builtIn[0]);
  fs::path folder =
      contains(builtIn, nameOrFolder) ? builtInFolder(nameOrFolder) : userPath(nameOrFolder);
  if (folder.filename() == "exercise.yaml") folder = folder.parent_path();
  if (!fs::exists(folder / "exercise.yaml")) {
    throw UsageError(cat(quote(nameOrFolder), " is not an exercise.",
                         didYouMean(nameOrFolder, builtIn),
                         " Name a folder that holds an exercise.yaml",
                         builtIn.empty() ? "" : ", or one of ", choices, "."));
  }
  constexpr size_t kLongestChain = 20;
  std::vector<fs::path> files = {folder / "exercise.yaml"};
  for (std::string base; !(base = extendedExercise(files.back())).empty();) {
    folder = contains(builtIn, base) ? builtInFolder(base) : userPath(folder / base);
    if (!fs::exists(folder / "exercise.yaml")) {
      throw UsageError(
          cat(files.back().string(),
              ": \"extends\" takes the path from here to an exercise's folder, or one of ", choices,
              ".", didYouMean(base, builtIn)));
    }
    if (files.size() == kLongestChain) throw UsageError(files[0].string() + " extends itself.");
    files.push_back(folder / "exercise.yaml");
  }
  std::ranges::reverse(files);
  return files;
}

Exercise loadExercise(const std::string& nameOrFolder) {
  const std::vector<fs::path> files = rubricFiles(nameOrFolder);
  const fs::path& file = files[0];
  const fs::path folder = file.parent_path();
  Exercise exercise = {folder, readRubric(file), readFolder(folder / "starter"),
                       readFolder(folder / "reference")};
  checkFilesExist(exercise);
  exercise.referee = readFolder(folder / kRefereeFolder);
  readData(exercise);
  for (Task& task : exercise.rubric.tasks) {
    readTestFiles(exercise, task);
    if (task.studentTests) readSeededBugs(exercise, *task.studentTests);
  }
  readHints(exercise);
  for (size_t i = 1; i < files.size(); ++i)
    exercise.rubric = readRubric(files[i], &exercise.rubric);
  return exercise;
}

}  // namespace parlor
