// The commands that make, check and ship an exercise, or Parlor itself.
#include "tools/cli/commands.h"
#include "tools/course/policy/course.h"
#include "tools/engine/process/parallel.h"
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

Files newExercise(const std::string& name) {
  Files files;
  for (const auto& [file, text] : readFolder(kitPath("tools/cli/new_exercise")))
    files[replaceAll(file, "EXERCISE_NAME", name)] = replaceAll(text, "EXERCISE_NAME", name);
  return files;
}

void writeNewCourse(const fs::path& folder) {
  Files files = readFolder(kitPath("tools/cli/new_course"));
  for (const auto& [name, text] : newExercise("sum")) files["exercises/sum/" + name] = text;
  writeOutputFolder(folder, files, Readers::kOwner);
  const std::string place = shownPath(folder);
  say(cat("Wrote a small course with made-up students; start with ", place,
          "/course.yaml. To try it:\n  parlor course ", place));
}

// Returns whether it is sound.
bool verifyExercise(const std::string& name, const Arguments& arguments) {
  const Exercise exercise = loadExercise(name);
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
  return found.problems.empty();
}

// Only the instructor's own code runs here.
Exercise readyToHandOut(const std::string& name) {
  const Exercise exercise = loadExercise(name);
  if (!hasVisibleTests(exercise.rubric)) return exercise;
  const GraderOptions unconfined = {.sandbox = false};
  const Exercise prepared = Grader(exercise, unconfined).prepared();
  checkVisiblePart(prepared, unconfined);
  return prepared;
}

void handOutCourse(const Course& course, const fs::path& folder, const Arguments& arguments) {
  guardOutput(folder);
  std::vector<CourseStep> steps;
  Strings sources;
  for (const Assignment& assignment : course.assignments) {
    if (assignment.exercise.empty()) continue;
    std::optional<long long> last = assignment.deadline;
    for (const auto& [section, time] : assignment.deadlinesBySection) last = std::max(*last, time);
    const bool isReleased = !assignment.release || course.hasPassed(*assignment.release);
    if (!isReleased)
      say(cat("Note: ", assignment.name, " is left out, since it is not released yet."));
    steps.push_back({.name = assignment.name,
                     .isReleased = isReleased,
                     .isSecret = !isReleased || (last && !course.hasPassed(*last))});
    sources.push_back(assignment.exercise);
  }
  const auto load = [&](size_t i) {
    steps[i].exercise = steps[i].isReleased ? readyToHandOut(sources[i]) : loadExercise(sources[i]);
  };
  inParallel(steps.size(), arguments.jobs, load, "Preparing");
  writeCourseHandout(course.title, std::move(steps), folder, arguments.practice);
}

}  // namespace

int newCommand(const Arguments& arguments) {
  const fs::path folder = userPath(arguments.path);
  if (arguments.course) {
    writeNewCourse(folder);
    return 0;
  }
  std::string name = folder.filename();
  for (char& c : name) c = std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '-' ? c : '_';
  writeOutputFolder(folder, newExercise(name), Readers::kOwner);
  // A bare name would mean the built-in exercise.
  const std::string place =
      (contains(builtInExercises(), shownPath(folder)) ? "./" : "") + shownPath(folder);
  say(cat("Wrote a small exercise; start with ", place,
          "/exercise.yaml. To try it:\n  parlor verify ", place, "\n  parlor grade ", place, ' ',
          place, "/example_class"));
  return 0;
}

int verifyCommand(const Arguments& arguments) {
  const fs::path folder = findCourse(arguments.exercise);
  if (folder.empty()) return verifyExercise(arguments.exercise, arguments) ? 0 : 1;
  std::set<std::string> seen;
  Strings unsound;
  for (const Assignment& assignment : readCourse(folder).assignments) {
    if (assignment.exercise.empty() || !seen.insert(assignment.exercise).second) continue;
    say(cat("== ", assignment.name));
    if (!verifyExercise(assignment.exercise, arguments)) unsound.push_back(assignment.name);
  }
  say(unsound.empty() ? cat('\n', counted(seen.size(), "exercise"), ", and no problem.")
                      : cat("\nThere are problems in ", join(unsound, ", "), '.'));
  return unsound.empty() ? 0 : 1;
}

int handoutCommand(const Arguments& arguments) {
  const fs::path folder = userPath(arguments.path);
  if (const fs::path course = findCourse(arguments.exercise); !course.empty()) {
    handOutCourse(readCourse(course), folder, arguments);
  } else {
    writeHandout(readyToHandOut(arguments.exercise), folder, arguments.practice);
  }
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
