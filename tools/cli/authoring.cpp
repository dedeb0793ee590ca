// The commands that make, check and ship an exercise, or Parlor itself.
#include "tools/cli/commands.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/output.h"
#include "tools/grader/verify.h"
#include "tools/package/handout.h"
#include "tools/package/install.h"
#include "tools/package/manifest.h"
#include "tools/package/packages.h"

namespace parlor {
namespace {

// Cutting the hidden tests out of a file may take something that the visible ones need.
void checkVisiblePart(const Exercise& exercise, const GraderOptions& options) {
  Exercise visible = visiblePart(exercise);
  visible.folder = exercise.folder;
  visible.reference = exercise.reference;
  try {
    Grader(visible, options).prepared();
  } catch (const std::exception& error) {
    throw UsageError(
        cat("The visible tests do not work without the hidden ones. Give them a file "
            "of their own.\n",
            error.what()));
  }
}

}  // namespace

int newCommand(const Arguments& arguments) {
  const fs::path folder = userPath(arguments.path);
  std::string name = folder.filename();
  for (char& c : name) c = std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '-' ? c : '_';
  Files files;
  for (const auto& [file, text] : readFolder(kitPath("tools/cli/new_exercise")))
    files[replaceAll(file, "EXERCISE_NAME", name)] = replaceAll(text, "EXERCISE_NAME", name);
  writeOutputFolder(folder, files, Readers::kOwner);
  // A bare name would mean the built-in exercise.
  const std::string place =
      (contains(builtInExercises(), shownPath(folder)) ? "./" : "") + shownPath(folder);
  say(cat("Wrote a small exercise; start with ", place,
          "/exercise.yaml. To try it:\n  parlor verify ", place, "\n  parlor grade ", place, ' ',
          place, "/example_class"));
  return 0;
}

int verifyCommand(const Arguments& arguments) {
  const Exercise exercise = loadExercise(arguments.exercise);
  Grader grader(exercise, {.sandbox = !arguments.noSandbox, .marksOnly = true, .tell = say});
  const Verification found = verify(exercise, grader, arguments.jobs, arguments.only);
  say(join(found.lines, "\n"));
  if (!exercise.referee.empty() || hasVisibleTests(exercise.rubric)) say(found.foresight.summary());
  for (const std::string& problem : found.problems) say("\n" + problem);
  if (!found.problems.empty()) {
    say(cat('\n', exercise.rubric.name, " has ", counted(found.problems.size(), "problem"), "."));
  } else if (arguments.only.empty()) {
    say(cat('\n', exercise.rubric.name, " is sound."));
  }
  return found.problems.empty() ? 0 : 1;
}

int handoutCommand(const Arguments& arguments) {
  const fs::path folder = userPath(arguments.path);
  Exercise exercise = loadExercise(arguments.exercise);
  if (hasVisibleTests(exercise.rubric)) {
    // Only the instructor's own code runs here.
    const GraderOptions unconfined = {.sandbox = false};
    exercise = Exercise(Grader(exercise, unconfined).prepared());
    checkVisiblePart(exercise, unconfined);
  }
  writeHandout(exercise, folder);
  say(cat("Wrote ", shownPath(folder), " and ", shownPath(folder), ".zip. Give students either."));
  return 0;
}

int gradescopeCommand(const Arguments& arguments) {
  const Exercise exercise = loadExercise(arguments.exercise);
  const fs::path zip =
      userPath(arguments.out.empty() ? exercise.rubric.name + "-autograder.zip" : arguments.out);
  writeAutograder(arguments.exercise, {arguments.hideUntil, arguments.minutes}, zip);
  say(cat("Wrote ", shownPath(zip), ". Upload it under Configure Autograder, with ",
          exercise.rubric.maxScore(), " autograder points."));
  constexpr long kGradescopesMb = 768;
  if (const long needed = memoryMbFor(exercise.rubric); needed > kGradescopesMb)
    say(cat("Under Autograder Settings, give it at least ", needed, " MB of memory."));
  return 0;
}

int installCommand(const Arguments& arguments) {
  const fs::path prefix = userPath(arguments.path);
  install(prefix, arguments.shared ? Readers::kEveryone : Readers::kOwner);
  say(cat("Installed ", (prefix / "bin/parlor").string(),
          arguments.shared ? " for all users, who can read its solutions" : " for you alone",
          ". `parlor doctor` checks this machine."));
  return 0;
}

int packageCommand(const Arguments& arguments) {
  fs::path file = userPath(arguments.path);
  if (fs::is_directory(file)) file /= cat("parlor-", kVersion, ".tar.gz");
  writePackage(file);
  say(cat("Wrote ", shownPath(file), ". Unpack it anywhere and run parlor-", kVersion,
          "/bin/parlor."));
  return 0;
}

}  // namespace parlor
