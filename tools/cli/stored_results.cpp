// The commands that only read a folder of grades: replay and export.
#include <algorithm>

#include "tools/cli/commands.h"
#include "tools/course/publish/publisher.h"
#include "tools/course/report/export.h"
#include "tools/course/report/overview.h"
#include "tools/course/report/report.h"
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

// Export writes the stored grades, which may be older than the policy.
void warnOfStaleGrades(const fs::path& out, int jobs) {
  const RunRecord record = *GradeFolder::existing(out).record();
  try {
    const Exercise exercise = record.load();
    const Publisher publisher(exercise, out, {.jobs = jobs});
    say(publisher.policyNote());
    if (!publisher.pendingChanges().empty())
      say("WARNING: The policy or the rubric has changed since these grades. Run `parlor report`, "
          "and export again.");
  } catch (const UsageError& error) {
    say(cat("WARNING: These grades could not be held against the policy. ", error.what()));
  }
}

}  // namespace

int replayCommand(const Arguments& arguments) {
  const fs::path out = userPath(arguments.path);
  const Exercise exercise = GradeFolder::existing(out).record()->load();
  const Publisher publisher(exercise, out, {.jobs = arguments.jobs});
  say(publisher.policyNote());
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
  const Files files = overlay(exercise, submission);
  const bool isTask = exercise.rubric.findTask(arguments.test) != nullptr;
  int replayed = 0;
  bool worked = true;
  for (const TaskResult& task : stored.tasks) {
    for (const TestResult& test : task.tests) {
      if (exercise.rubric.findTask(task.id) == nullptr ||
          !isAskedFor(task, test, arguments.test, isTask))
        continue;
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
  warnOfStaleGrades(userPath(arguments.path), arguments.jobs);
  const GradeFolder folder = GradeFolder::existing(userPath(arguments.path));
  const std::vector<Result> results = folder.results(arguments.jobs);
  const std::string unmarked = describeUnmarked(results);
  if (!unmarked.empty() && !arguments.gradebook.empty())
    say(cat("WARNING: ", unmarked, " Those grades are written without these points.\n"));
  if (!arguments.gradebook.empty()) {
    const fs::path book = userPath(arguments.gradebook);
    const fs::path filled = arguments.out.empty()
                                ? folder.path() / ("gradebook" + book.extension().string())
                                : userPath(arguments.out);
    say(fillGradebook(results, book, arguments.column, filled));
  }
  if (!arguments.moodleFeedback.empty())
    say(writeMoodleFeedback(results, folder.path(), userPath(arguments.moodleFeedback)));
  if (!arguments.canvasFeedback.empty())
    say(writeCanvasFeedback(results, folder.path(), userPath(arguments.canvasFeedback)));
  if (!arguments.similarity.empty()) {
    const auto filesOf = [&](const Result& result) { return folder.submission(result); };
    say(writeSimilarityLayout(folder.record()->load(), results, filesOf,
                              userPath(arguments.similarity)));
  }
  if (!arguments.gradescopeResults.empty()) {
    if (results.size() != 1)
      throw UsageError("--gradescope takes a folder with one student's result.");
    replaceFile(userPath(arguments.gradescopeResults),
                gradescopeResults(folder.record()->load(), results[0], arguments.hideUntil));
  }
  return 0;
}

}  // namespace parlor
