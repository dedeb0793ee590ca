// The main of a starter's visible tests. `check` gives it a job; under `bazel test` it makes its
// own.
//
//   --plays=PROGRAM  what play() of visible.h starts
//   --own=FILE       a GoogleTest file among the student's own, to be run too
#include <algorithm>
#include <iostream>

#include "tools/dialogue/visible.h"
#include "tools/student/work.h"
#include "tools/suite/run.h"
#include "tools/suite/session.h"

namespace parlor {
namespace {

std::string played;

// Each test counts for the task that its suite names.
void runOwnTests(const std::string& file) {
  const Program& program = build({.entry = file, .sanitize = true, .googleTest = true});
  for (const LinkedTest& test : runLinkedTests(program, listLinkedTests(program))) {
    const Strings parts = split(test.name, '.');  // TEST_P gives "Prefix/suite.Test/3".
    const Failure failure = test.failure.value_or(Failure("", "passed"));
    const TestResult result = {parts[1], test.passed ? 1.0 : 0.0, failure.verdict(),
                               failure.message()};
    session().records[split(parts[0], '/').back()].push_back({result});
  }
}

int runUnderBazel() {
  const Workspace workspace = {fs::current_path(), environmentVariable("PARLOR_PACKAGE"),
                               environmentVariable("PARLOR_MANIFEST")};
  const TemporaryFolder scratch;
  Job job = jobFor(workspace, readWork(workspace), scratch);
  job.caches = {};
  for (Task& task : job.exercise.rubric.tasks) task.source.clear();  // History needs git.
  const Evidence evidence = runTests(job, Confinement(scratch.path()));
  bool passed = evidence.status != Status::kError;
  std::cout << evidence.reason;
  for (const auto& [task, tests] : evidence.tests) {
    for (const TestResult& test : tests) {
      passed &= !test.isFailure();
      std::cout << (test.isFailure() ? "FAILED" : test.verdict) << "  " << task << '.' << test.name
                << '\n';
      if (test.fraction < 1) std::cout << indent(test.message, 2) << '\n';
    }
  }
  return passed ? 0 : 1;
}

}  // namespace

Dialogue play(const RunOptions& options) {
  const auto& programs = currentRubric().programs;
  const bool isNamed = std::ranges::count(programs, played, [](auto& it) { return it.first; }) > 0;
  return play(isNamed ? played : programs.at(0).first, options);
}

}  // namespace parlor

int main(int argc, char** argv) {
  using namespace parlor;
  const Strings arguments(argv + 1, argv + argc);
  for (const std::string& argument : arguments) {
    const std::string value = argument.substr(argument.find('=') + 1);
    if (argument.starts_with("--plays=")) played = value;
    if (argument.starts_with("--own="))
      registerTest(fs::path(value).stem(), "builds", [value] { runOwnTests(value); });
  }
  if (contains(arguments, "--job")) {
    return answerJob(argc, argv,
                     [](const Job& job) { return std::make_unique<Confinement>(job.scratch); });
  }
  testing::InitGoogleTest(&argc, argv);
  return runUnderBazel();
}
