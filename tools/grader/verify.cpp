#include "tools/grader/verify.h"

#include <unistd.h>

#include <algorithm>

#include "tools/engine/model/grade.h"
#include "tools/engine/process/parallel.h"
#include "tools/formats/samples_file.h"

namespace parlor {
namespace {

std::string firstFailureOf(const TaskResult& task) {
  for (const TestResult& test : task.tests) {
    if (!test.isFailure()) continue;
    std::string text = cat(sentenceFromName(test.name), '\n', test.message);
    for (const Finding& it : test.findings)
      text += cat('\n', it.file, ':', it.line, ": ", it.message);
    return text;
  }
  return task.note;
}

// How a grade differs from what the sample should get; nothing if it does not.
Strings mismatches(const Sample& sample, const Grade& grade) {
  Strings problems;
  if (!sample.grade.empty() && sample.grade != grade.letter) {
    problems.push_back(cat("gets ", grade.letter, " (", grade.score, "), not ", sample.grade));
  }
  if (!sample.grade.empty() && !sample.loses && !sample.earns) return problems;
  for (const TaskResult& task : grade.tasks) {
    if (task.manual || contains(sample.ignore, task.id)) continue;
    const bool full = task.score == task.maxScore && firstFailureOf(task).empty();
    const bool loses = sample.loses && contains(*sample.loses, task.id);
    const bool earns = !loses && (!sample.earns || contains(*sample.earns, task.id));
    const std::string gets = cat("gets ", task.score, " of ", task.maxScore, " for ", task.id);
    if (earns && !full)
      problems.push_back(cat(gets, ", but should earn it:\n", indent(firstFailureOf(task), 2)));
    if (loses && full) problems.push_back(gets + ", but should lose marks");
    if (!loses && !earns && task.score > 0) problems.push_back(gets + ", but should get nothing");
  }
  return problems;
}

void checkTask(const Exercise& exercise, const Task& task, const std::vector<Sample>& samples,
               Strings& problems) {
  const auto report = [&](const auto&... parts) {
    problems.push_back(cat("The task ", task.id, parts...));
  };
  if (std::none_of(samples.begin(), samples.end(),
                   [&](const Sample& it) { return it.loses && contains(*it.loses, task.id); })) {
    report(" catches no seeded bug. Add a sample with \"loses: [", task.id, "]\" to samples.yaml.");
  }
  if (task.hint.empty() && task.hints.empty()) {
    report(" has no hint. Add \"hint:\" to it, or a section to hints.md.");
  }
  const fs::path page = exercise.folder / "docs" / (exercise.rubric.name + ".md");
  if (fs::exists(page) && !contains(readFile(page), cat('`', task.id, '`'))) {
    report(" is not on the students' page. Feedback sends them to look for `", task.id, "`.");
  }
}

std::string marksOf(const Evidence& evidence) {
  std::string marks;
  for (const auto& [task, tests] : evidence.tests) {
    for (const TestResult& test : tests) marks += cat(test.name, '=', test.fraction * 100, ' ');
  }
  return marks;
}

bool nothingCompiles(const Evidence& evidence) {
  for (const auto& [task, tests] : evidence.tests) {
    for (const TestResult& test : tests) {
      if (test.verdict != kDoesNotCompile) return false;
    }
  }
  return evidence.status != Status::kError;
}

}  // namespace

void Foresight::add(const Rubric& rubric, const Evidence& evidence) {
  Evidence visible = evidence;
  for (auto& [task, tests] : visible.tests)
    std::erase_if(tests, [](const TestResult& it) { return !it.visible; });
  const Grade graded = gradeOf(rubric, evidence);
  const Grade checked = gradeOf(rubric, visible);

  bool falls = false;
  bool surprises = false;
  bool alarms = false;
  for (size_t i = 0; i < graded.tasks.size(); ++i) {
    const auto isShort = [](const TaskResult& it) {
      return !it.tests.empty() && it.score < it.maxScore;
    };
    falls |= isShort(graded.tasks[i]);
    surprises |= isShort(graded.tasks[i]) && !isShort(checked.tasks[i]);
    alarms |= isShort(checked.tasks[i]) && !isShort(graded.tasks[i]);
  }
  falling += falls;
  foretold += falls && !surprises;
  falseAlarms += alarms;
}

std::string Foresight::summary() const {
  return cat("Of ", falling, " that lose marks, `check` shows every such task for ", foretold,
             ". It fails a task that grading gives in full for ", falseAlarms, '.');
}

Verification verify(const Exercise& exercise, Grader& grader, int jobs, const Strings& only) {
  std::vector<Sample> samples = readSamples(exercise);
  std::erase_if(samples, [&](const Sample& sample) {
    return !only.empty() && std::none_of(only.begin(), only.end(),
                                         [&](const auto& it) { return contains(sample.name, it); });
  });
  if (samples.empty()) throw UsageError("No sample has such a name.");
  grader.proveSandbox();

  // The reference, the starter and every eighth sample are graded twice.
  std::vector<size_t> runs;
  for (size_t i = 0; i < samples.size(); ++i) runs.push_back(i);
  for (size_t i = 0; only.empty() && i < samples.size(); i += i == 0 ? 1 : 8) runs.push_back(i);
  std::vector<Evidence> results(runs.size());
  const auto grade = [&](size_t i) { results[i] = grader.gradeAfresh(samples[runs[i]].files); };
  // In a log, the same exercise always gives the same text.
  inParallel(runs.size(), jobs, grade, isatty(STDERR_FILENO) != 0 ? "Grading samples" : "");

  Verification found;
  for (size_t i = 0; i < runs.size(); ++i) {
    const Sample& sample = samples[runs[i]];
    if (i >= samples.size()) {
      if (marksOf(results[i]) != marksOf(results[runs[i]]))
        found.problems.push_back(sample.name + " gets other marks the second time.");
      continue;
    }
    found.foresight.add(exercise.rubric, results[i]);
    const Grade grade = gradeOf(exercise.rubric, results[i]);
    const Strings problems = results[i].status == Status::kError
                                 ? Strings{"the grader failed: " + results[i].reason}
                                 : mismatches(sample, grade);
    found.lines.push_back(cat(problems.empty() ? "ok     " : "WRONG  ", sample.name, ": ",
                              grade.score,
                              results[i].review.empty() ? "" : " (flagged for review)"));
    for (const std::string& problem : problems)
      found.problems.push_back(cat(sample.name, ' ', problem));
  }
  if (!only.empty()) return found;

  const std::string errors = grader.buildErrors(exercise.starter);
  if (samples[1].builds &&
      (!errors.empty() || (!exercise.starter.empty() && nothingCompiles(results[1])))) {
    found.problems.push_back(
        "The starter does not build. If it is meant not to, put \"starter: {builds: false}\" in "
        "samples.yaml.\n" +
        indent(errors, 2));
  }
  for (const Task& task : exercise.rubric.tasks) {
    if (!task.manual) checkTask(exercise, task, samples, found.problems);
  }
  return found;
}

}  // namespace parlor
