#include "tools/grade/verify.h"

#include <algorithm>

#include "tools/grade/parallel.h"
#include "tools/grade/samples.h"

namespace parlor {
namespace {

// The lines under "## id:" in the starter's hints.md.
Strings hintsFor(const Exercise& exercise, const Task& task) {
  if (!exercise.starter.contains("hints.md")) return {};
  Strings lines;
  bool inside = false;
  for (const std::string& line : splitLines(exercise.starter.at("hints.md"))) {
    if (line.starts_with("## ")) inside = line.starts_with(cat("## ", task.id, ':'));
    if (inside) lines.push_back(line);
  }
  return lines;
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
  const Strings hints = hintsFor(exercise, task);
  if (task.hint.empty() && std::none_of(hints.begin(), hints.end(),
                                        [](const auto& it) { return it.starts_with("1. "); })) {
    report(" has no hint. Add \"hint:\" to it, or a section to the starter's hints.md.");
  }
  std::string checks = "Source checks:";
  for (const auto& [name, threshold] : task.source) checks += cat(' ', name, '=', threshold);
  if (!hints.empty() && !task.source.empty() && !contains(hints, checks)) {
    report(" needs this line in hints.md, so that `check` previews what is graded: ", checks);
  }
  const fs::path page = exercise.folder / "docs" / (exercise.rubric.name + ".md");
  if (fs::exists(page) && !contains(readFile(page), cat('`', task.id, '`'))) {
    report(" is not on the students' page. Feedback sends them to look for `", task.id, "`.");
  }
}

std::string marksOf(const Result& result) {
  std::string marks;
  for (const TaskResult& task : result.tasks) {
    for (const TestResult& test : task.tests)
      marks += cat(test.name, '=', test.fraction * 100, ' ');
  }
  return marks;
}

bool nothingCompiles(const Result& result) {
  bool any = false;
  for (const TaskResult& task : result.tasks) {
    for (const TestResult& test : task.tests) any |= test.verdict != "does not compile";
  }
  return !any && result.status != Status::kError;
}

}  // namespace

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
  std::vector<Result> results(runs.size());
  inParallel(
      runs.size(), jobs, [&](size_t i) { results[i] = grader.gradeAfresh(samples[runs[i]].files); },
      "Grading samples");

  Verification found;
  for (size_t i = 0; i < runs.size(); ++i) {
    const Sample& sample = samples[runs[i]];
    if (i >= samples.size()) {
      if (marksOf(results[i]) != marksOf(results[runs[i]]))
        found.problems.push_back(sample.name + " gets other marks the second time.");
      continue;
    }
    const Strings problems = mismatches(sample, results[i]);
    found.lines.push_back(cat(problems.empty() ? "ok     " : "WRONG  ", sample.name, ": ",
                              results[i].score,
                              results[i].review.empty() ? "" : " (flagged for review)"));
    for (const std::string& problem : problems)
      found.problems.push_back(cat(sample.name, ' ', problem));
  }
  if (!only.empty()) return found;

  const std::string errors = grader.buildErrors(exercise.starter);
  if (!errors.empty() || (!exercise.starter.empty() && nothingCompiles(results[1]))) {
    found.problems.push_back("The starter does not build.\n" + indent(errors, 2));
  }
  for (const Task& task : exercise.rubric.tasks) {
    if (!task.manual) checkTask(exercise, task, samples, found.problems);
  }
  return found;
}

}  // namespace parlor
