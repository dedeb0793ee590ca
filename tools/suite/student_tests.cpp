// `student_tests`: the student's own tests, against the reference and against each seeded bug.
#include <algorithm>

#include "tools/engine/base/tokens.h"
#include "tools/engine/model/submission.h"
#include "tools/suite/declared.h"
#include "tools/suite/linked_tests.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

// The course's own file of tests in this framework, if there is one.
const LinkedFile& coursesFileIn(const Framework& framework) {
  static const LinkedFile kNone;
  for (const Task& task : currentRubric().tasks) {
    if (task.linked && task.linked->framework == framework.key) return *task.linked;
  }
  return kNone;
}

const Framework& frameworkOf(const std::string& file) {
  const Files named = filesNamedBy(file, submittedFiles());
  if (const Framework* known = frameworkUsedBy(named.at(file))) return *known;
  // Its main may come from a macro of the course's own header.
  const Framework& own = frameworkNamed(kTestProgram);
  const auto hasMain = [](const auto& it) { return definesMain(it.second); };
  if (!coursesFileIn(own).file.empty() || std::ranges::any_of(named, hasMain)) return own;
  throw Failure(cat(file, " includes no test framework and has no main, so it has no tests."));
}

// The student's tests, with `solution` in place of all their other code.
const Program& buildAgainst(const Files& solution, const StudentTests& tests) {
  const std::string file = findSource(submittedFiles(), tests.file);
  if (file.empty()) throw Failure(cat("There is no ", tests.file, "."), "missing file");
  const Framework& framework = frameworkOf(file);
  const LinkedFile& courses = coursesFileIn(framework);
  Files trusted = solution;
  for (const auto& [name, text] :
       filesNamedIn(session().job.exercise.solution().at(tests.file), courses.sources)) {
    if (isHeader(name)) trusted.emplace(name, text);
  }
  trusted.erase(tests.file);
  BuildRequest request =
      requestFor(currentRubric(), layOver(filesNamedBy(file, submittedFiles()), trusted), file);
  std::erase_if(request.files, [&](const auto& it) {
    return isSource(it.first) && it.first != file && !trusted.contains(it.first);
  });
  request.trusted = trusted;
  request.framework = &framework;
  request.allowsGaps = true;  // A test of a function that only the student has spoils no other.
  request.frameworkCopy = courses.frameworkCopy;
  if (courses.named.empty()) request.testArguments = courses.arguments;
  return build({.entry = file}, request);
}

Strings passing(const Program& program, const Strings& names) {
  Strings passed;
  const bool isTap =
      coursesFileIn(*program.build->request.framework).reportsTap && names != Strings{""};
  if (names.empty()) return {};
  for (const LinkedTest& test :
       isTap ? runTapProgram(program, names) : runLinkedTests(program, names, declaredOptions())) {
    if (test.passed) passed.push_back(test.name);
  }
  return passed;
}

struct Sorted {
  Strings sound;    // They pass on the reference.
  Strings unsound;  // They do not, and so say nothing of a bug.
};

Sorted sortTests(const StudentTests& tests) {
  const Program& program = buildAgainst(session().job.exercise.solution(), tests);
  const LinkedFile& courses = coursesFileIn(*program.build->request.framework);
  Sorted sorted = {.unsound = namesIn(listingOf(
                       program, {.listing = courses.listing, .reportsTap = courses.reportsTap}))};
  if (sorted.unsound.empty() && courses.framework == kTestProgram) sorted.unsound = {""};
  // Until they pass together: one may have leaned on another that is now left out.
  Strings tried;
  for (sorted.sound = sorted.unsound; sorted.sound != tried;) {
    tried = sorted.sound;
    sorted.sound = passing(program, tried);
  }
  std::erase_if(sorted.unsound, [&](const std::string& it) { return contains(sorted.sound, it); });
  return sorted;
}

void expectCaught(const StudentTests& tests, const Sorted& sorted, const SeededBug& bug) {
  if (passing(buildAgainst(bug.files, tests), sorted.sound) != sorted.sound) return;
  std::string message = cat("None of your tests notices this bug: ", bug.title);
  if (sorted.unsound == Strings{""}) {
    message += "\nYour tests fail even on correct code, so they do not count.";
  } else if (!sorted.unsound.empty()) {
    message += cat("\nThese fail even on correct code, so they do not count: ",
                   excerpt(join(sorted.unsound, ", "), 300));
  }
  throw Failure(message);
}

}  // namespace

void registerStudentTests(const Task& task) {
  if (!task.studentTests) return;
  const auto sorted = std::make_shared<std::optional<Sorted>>();
  for (const SeededBug& bug : task.studentTests->mustCatch) {
    registerTest(task.id, "catches " + bug.name, [&task, &bug, sorted] {
      session().test.isOfStudentsCode = false;
      if (!*sorted) *sorted = sortTests(*task.studentTests);
      expectCaught(*task.studentTests, **sorted, bug);
    });
  }
}

}  // namespace parlor
