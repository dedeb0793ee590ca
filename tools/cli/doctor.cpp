// `parlor doctor` grades the tiny exercises of checkups/, each of which needs one more thing of the
// machine. The title says what, and the task's hint how to mend it.
#include <set>

#include "tools/cli/commands.h"
#include "tools/engine/compile/compiler.h"
#include "tools/engine/compile/frameworks.h"
#include "tools/engine/process/shortage.h"
#include "tools/formats/exercise_folder.h"
#include "tools/grader/grader.h"
#include "tools/package/packages.h"

namespace parlor {
namespace {

// What goes wrong, or "".
std::string problemWith(const Exercise& exercise,
                        const std::function<std::string(Grader&)>& attempt) {
  try {
    Grader grader(exercise, {});
    return attempt(grader);
  } catch (const std::exception& error) {
    return error.what();
  }
}

std::string shortageHere() {
  try {
    requireRoomFor(toolLimits({}));
    blameMachineIfAtFault({.status = 1}, fs::temp_directory_path());
    return addressesAreLimited() ? "the sanitizers cannot start under ulimit -v" : "";
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

bool report(const std::string& what, const std::string& problem, const std::string& remedy) {
  say(cat(problem.empty() ? "ok      " : "FAILED  ", what));
  if (!problem.empty()) say(indent(cat(trim(excerpt(problem, 600)), "\nTo mend it: ", remedy), 8));
  return problem.empty();
}

bool isInstalled(const fs::path& file) {
  return file.parent_path() == "/usr/bin" ? hasTool(file.filename()) : fs::exists(file);
}

// Only an exercise with that key needs each, so none is a failure.
void tellOfOptionalPackages() {
  const auto tell = [](const std::string& key, const std::string& package, const fs::path& file) {
    say(isInstalled(file) ? cat("ok      ", package, ", for ", key)
                          : cat("absent  ", package, ", for ", key, ": apt-get install ", package));
  };
  for (const Framework& framework : frameworks()) {
    if (!framework.package.empty())
      tell(cat('`', framework.key, '`'), framework.package, framework.file);
  }
  tell("`build: make`", "make", "/usr/bin/make");
  tell("`build: cmake`", "cmake", "/usr/bin/cmake");
  tell("a `script` or a `judge` in Python", "python3", "/usr/bin/python3");
}

}  // namespace

int doctorCommand(const Arguments& arguments) {
  std::set<fs::path> folders;
  for (const auto& entry : fs::directory_iterator(kitPath("tools/cli/checkups")))
    folders.insert(entry);
  bool healthy =
      report("The machine's limits leave room for a compiler and a program", shortageHere(),
             "raise that limit, or ask for more in the job that runs Parlor.");
  for (const fs::path& folder : folders) {
    const Exercise exercise = loadExercise(folder);
    const std::string problem = problemWith(exercise, [&](Grader& grader) {
      const Evidence result = grader.gradeAfresh(exercise.reference);
      if (result.status == Status::kError) return result.reason;
      return result.tests.begin()->second[0].message + join(result.review, "\n");
    });
    healthy &= report(exercise.rubric.title, problem, exercise.rubric.tasks[0].hint);
  }
  const Strings builtIn = builtInExercises();
  const Exercise secret = loadExercise(builtIn.empty() ? folders.begin()->string() : builtIn[0]);
  healthy &= report(
      cat("The sandbox (", Isolation::available().name(), ") keeps the hidden tests closed"),
      problemWith(secret, [](Grader& grader) { return grader.proveSandbox(), std::string(); }),
      "use Linux 5.13 or later with landlock among its lsm= modules, or grade as root.");
  if (arguments.exercise.empty()) {
    tellOfOptionalPackages();
    return healthy ? 0 : 1;
  }
  const Rubric rubric = loadExercise(arguments.exercise).rubric;
  for (const auto& [package, file] : packagesNeededBy(rubric)) {
    healthy &=
        report(cat(rubric.name, " needs ", package),
               isInstalled(file) ? "" : "It is not installed.", "apt-get install " + package);
  }
  return healthy ? 0 : 1;
}

}  // namespace parlor
