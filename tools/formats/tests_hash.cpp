// What is left out is named here, so a key that is new counts until someone says otherwise.
#include "tools/engine/model/encoding.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/hash.h"

namespace parlor {
namespace {

Task withoutScoring(Task task) {
  task.title = task.hint = "";
  task.points = 0;
  task.extraCredit = task.manual = task.required = task.partial = false;
  task.needs = task.needsAny = task.hints = {};
  task.show = Show::kFirst;
  task.weights.clear();
  if (task.cases) task.cases->folder.clear();
  return task;
}

bool isOnlyMarked(const Task& task) {
  const auto bytesOf = [](const Task& it) { return encode(Rubric{.tasks = {withoutScoring(it)}}); };
  return task.manual && bytesOf(task) == bytesOf({.id = task.id, .program = task.program});
}

// A compiled suite, and what it may read. All else is in the Exercise.
std::string hashOfSuite(const Exercise& exercise) {
  if (!fs::is_regular_file(exercise.folder / "suite")) return "";
  std::string hashes;
  for (const fs::path& part : gradingParts(exercise)) {
    if (part.filename() == "exercise.yaml" || part.filename() == "samples.yaml") continue;
    hashes += fs::is_regular_file(part) ? hashText(readFile(part)) : hashFiles(readFolder(part));
  }
  return hashes;
}

}  // namespace

std::string testsHash(const Exercise& exercise) {
  Exercise tests = exercise;
  tests.folder.clear();
  Rubric& rubric = tests.rubric;
  rubric.title.clear();
  rubric.demo = false;
  rubric.letters.clear();
  std::erase_if(rubric.tasks, isOnlyMarked);
  for (Task& task : rubric.tasks) task = withoutScoring(std::move(task));
  return hashText(lastingBytes(tests) + hashOfSuite(exercise));
}

}  // namespace parlor
