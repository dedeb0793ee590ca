#include "tools/student/trial.h"

#include <algorithm>

#include "tools/student/history.h"

namespace parlor {
namespace {

void dropDeclaredTests(Rubric& rubric) {
  for (Task& task : rubric.tasks) task = {.id = task.id};
}

}  // namespace

Trial tryWork(const CheckSetup& setup) {
  Trial trial = {readWork(setup.workspace)};
  trial.rubric = trial.work.exercise.rubric;
  const TemporaryFolder scratch;
  Job job = jobFor(setup.workspace, trial.work, scratch);
  job.inspect = setup.inspect;
  const std::string bundle = isHistoryGraded(trial.rubric) ? bundleHistory(setup.workspace) : "";
  if (!bundle.empty()) job.submission[std::string(kHistoryBundle)] = bundle;

  for (const VisibleSuite& suite : setup.suites) {
    const Evidence evidence = askSuite(suite.program, job, suite.arguments).evidence;
    if (evidence.status == Status::kError) throw std::runtime_error(evidence.reason);
    append(trial.evidence.warnings, evidence.warnings);
    append(trial.evidence.remarks, evidence.remarks);
    for (const auto& [id, tests] : evidence.tests) {
      if (trial.rubric.findTask(id) == nullptr) trial.rubric.tasks.push_back({id, "Other tests"});
      std::ranges::copy(tests, std::back_inserter(trial.evidence.tests[id]));
    }
    dropDeclaredTests(job.exercise.rubric);
  }
  trial.grade = gradeOf(trial.rubric, trial.evidence);
  return trial;
}

const TestResult* firstFailure(const TaskResult& task) {
  if (task.isHidden()) return nullptr;
  auto test = std::ranges::find_if(task.tests, &TestResult::isFailure);
  if (std::ranges::none_of(task.tests, &TestResult::isJudged)) test = task.tests.begin();
  return test == task.tests.end() ? nullptr : &*test;
}

}  // namespace parlor
