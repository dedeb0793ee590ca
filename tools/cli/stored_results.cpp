// The commands that only read a folder of grades: replay and export.
#include <algorithm>

#include "tools/cli/commands.h"
#include "tools/course/export/export.h"
#include "tools/course/people/roster.h"
#include "tools/course/policy/course.h"
#include "tools/course/publish/publisher.h"
#include "tools/course/report/looks.h"
#include "tools/course/report/report.h"
#include "tools/course/systems/systems.h"
#include "tools/formats/output.h"
#include "tools/grader/grader.h"

namespace parlor {
namespace {

bool isAskedFor(const TaskResult& task, const TestResult& test, const std::string& asked,
                bool isTask) {
  if (asked.empty()) return test.fraction < 1 || !test.isJudged();
  if (isTask) return task.id == asked;
  const std::string names = cat(task.id, '.', test.name, '\n', sentenceFromName(test.name));
  return contains(lowerCase(names), lowerCase(asked));
}

// In a GoogleTest filter ":" and "-" have a meaning, and "?" stands for any character.
std::string filterFor(const std::string& task, const std::string& test) {
  const auto literal = [](const std::string& it) {
    return replaceAll(replaceAll(it, ":", "?"), "-", "?");
  };
  const std::string name = cat(literal(task), '.', literal(test));
  return cat(name, ":*/", name, ':', literal(task), "/*.", literal(test));
}

std::string lastRuns(const std::string& trace) {
  size_t start = trace.size();
  for (int runs = 0; runs < 3 && start != std::string::npos && start > 0; ++runs)
    start = trace.rfind("\nA run", start - 1);
  return start == std::string::npos || start == 0
             ? trace
             : "(--all shows the earlier runs too.)" + trace.substr(start);
}

// Returns whether the grader did its job.
bool replayTest(Grader& grader, const Files& files, const std::string& task,
                const TestResult& stored, bool all) {
  // A test that is run again is called "TASK: TEST", and needs that one to run first.
  const size_t colon = grader.prepared().rubric.findTask(task)->reruns.empty()
                           ? std::string::npos
                           : stored.name.find(": ");
  std::string filter = filterFor(task, stored.name);
  if (colon != std::string::npos)
    filter += ':' + filterFor(stored.name.substr(0, colon), stored.name.substr(colon + 2));
  Answer answer = grader.runSuite(files, {"--gtest_filter=" + filter}, true);
  const std::string& trace = answer.trace;
  Evidence& result = answer.evidence;
  say(cat("=== ", task, ": ", sentenceFromName(stored.name), "\n\n",
          all ? trace : lastRuns(trace)));
  if (result.status == Status::kError) say("The grader failed: " + result.reason);
  for (const TestResult& test : result.tests[task]) {
    if (test.name != stored.name) continue;
    const bool same = test.fraction == stored.fraction;
    say(cat("Verdict: ", test.verdict,
            same ? ", as when it was graded." : cat(". When graded: ", stored.verdict, ".")));
    say(indent(test.message, 2));
    for (const Finding& it : test.findings) say(cat("  ", it.file, ':', it.line, ": ", it.message));
  }
  say("\n");
  return result.status != Status::kError;
}

// Nobody, unless the gradebook is Moodle's worksheet.
Directory worksheetIn(const std::string& gradebook) {
  if (gradebook.empty()) return {};
  const fs::path file = userPath(gradebook);
  const Table table = Table::load(file, {"Identifier"});
  const bool isWorksheet =
      table.findColumn({"Last modified (submission)"}) || isMoodleWorksheet(table);
  return isWorksheet ? readRoster(file) : Directory();
}

// Returns whether every grade found its row.
bool exportGradebook(const Arguments& arguments, const GradeFolder& folder,
                     const std::vector<Result>& results) {
  const fs::path filled = placeForFilledCopy(arguments, folder, "gradebook");
  const FilledGradebook done =
      fillGradebook(results, userPath(arguments.gradebook), arguments.column, filled);
  say(done.text);
  return done.isComplete;
}

}  // namespace

fs::path placeForFilledCopy(const Arguments& arguments, const GradeFolder& folder,
                            const std::string& stem) {
  if (!arguments.out.empty()) return userPath(arguments.out);
  const fs::path book = userPath(arguments.gradebook);
  const fs::path filled = folder.path() / (stem + book.extension().string());
  if (!canBeOverwritten(filled) && !fs::equivalent(book, filled)) {
    say(cat("Note: ", shownPath(filled), " may hold changes of yours, so it moves to earlier/."));
    folder.setAside(filled);
  }
  return filled;
}

int replayCommand(const Arguments& arguments) {
  const fs::path out = userPath(arguments.path);
  const Exercise exercise = GradeFolder::existing(out).record()->load();
  const Publisher publisher(exercise, out, {.jobs = arguments.jobs, .tell = say});
  const GradeFolder& folder = publisher.folder();
  const Result& stored = publisher.findResult(arguments.student);
  if (stored.status != Status::kGraded)
    throw UsageError(
        cat("There is nothing to replay: ", statusName(stored.status), ". ", stored.reason));

  Grader grader(exercise, {.cache = folder.cache(),
                           .sandbox = !arguments.noSandbox,
                           .secrets = {folder.path() / "students"}});
  grader.proveSandbox();
  Submission submission = {folder.submission(stored)};
  const Files files = filesToGrade(exercise, submission);
  const bool isTask = exercise.rubric.findTask(arguments.test) != nullptr;
  int replayed = 0;
  bool worked = true;
  for (const TaskResult& task : stored.tasks) {
    if (exercise.rubric.findTask(task.id) == nullptr) continue;
    for (const TestResult& test : task.tests) {
      if (!isAskedFor(task, test, arguments.test, isTask)) continue;
      worked &= replayTest(grader, files, task.id, test, arguments.all);
      ++replayed;
    }
  }
  const std::string tasks = cat(" The tasks are ", join(exercise.rubric.taskIds(), ", "), ".");
  if (replayed == 0 && !arguments.test.empty())
    throw UsageError(cat("No test matches ", quote(arguments.test), ".", tasks));
  if (replayed == 0) say("No test failed. Name a task to see its tests." + tasks);
  return worked ? 0 : 1;
}

int exportCommand(const Arguments& arguments) {
  if ((arguments.gradebook + arguments.moodleFeedback + arguments.canvasFeedback +
       arguments.similarity + arguments.gradescopeResults)
          .empty()) {
    throw UsageError(
        "Say what to export: --gradebook FILE, --canvas-feedback ZIP, --moodle-feedback ZIP or "
        "--similarity FOLDER.");
  }
  for (const std::string& path : {arguments.out, arguments.moodleFeedback, arguments.canvasFeedback,
                                  arguments.similarity, arguments.gradescopeResults}) {
    if (!path.empty()) guardOutput(userPath(path));
  }
  const fs::path out = userPath(arguments.path);
  const fs::path above = out.filename() == "grades" ? out.parent_path() : out;
  if (const fs::path course = findCourse(above); !course.empty())
    return exportTerm(course, arguments);
  refreshTermAround(out, arguments);  // Another assignment may have taken late days from this one.
  const Exercise exercise = GradeFolder::existing(out).record()->load();
  const Publisher publisher(exercise, out, {.jobs = arguments.jobs, .tell = say});
  const GradeFolder& folder = publisher.folder();
  const std::vector<Result> results = publisher.resultsToExport(worksheetIn(arguments.gradebook));
  const bool isComplete =
      arguments.gradebook.empty() || exportGradebook(arguments, folder, results);
  if (!arguments.moodleFeedback.empty())
    say(writeMoodleFeedback(results, out, userPath(arguments.moodleFeedback)));
  if (!arguments.canvasFeedback.empty())
    say(writeCanvasFeedback(exercise, results, out, userPath(arguments.canvasFeedback)));
  if (!arguments.similarity.empty()) {
    const auto filesOf = [&](const Result& result) { return folder.submission(result); };
    say(writeSimilarityLayout(exercise, results, filesOf, userPath(arguments.similarity)));
  }
  if (!arguments.gradescopeResults.empty()) {
    if (results.size() != 1)
      throw UsageError("--gradescope takes a folder with one student's result.");
    for (const Strings& reasons : {results[0].open, reasonsToLook(results[0])}) {
      for (const std::string& reason : reasons) say("For staff: " + reason);
    }
    writeOutput(userPath(arguments.gradescopeResults),
                gradescopeResults(exercise, results[0], arguments.hideUntil), Readers::kEveryone);
  }
  // Code and a score "so far" may go out at any time.
  if ((arguments.gradebook + arguments.moodleFeedback + arguments.canvasFeedback).empty()) return 0;
  say(describeOpenGrades(results, results.size()));
  return isComplete && std::ranges::all_of(results, isFinal) ? 0 : kLeftOpen;
}

}  // namespace parlor
