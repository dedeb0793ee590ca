#include "tools/student/check_result.h"

#include <algorithm>

#include "tools/engine/model/results_json.h"
#include "tools/engine/process/parallel.h"
#include "tools/engine/process/progress.h"
#include "tools/student/history.h"

namespace parlor {
namespace {

void addNew(Strings& texts, const Strings& more) {
  for (const std::string& text : more) {
    if (!contains(texts, text)) texts.push_back(text);
  }
}

// See suite/sharing.h. The suite is this very program.
Evidence runSideBySide(const Job& job) {
  constexpr int kMostProcesses = 4;
  // These tasks go over what the others ran or built, so they need it all in one process.
  const auto looksBack = [](const Task& it) { return !it.reruns.empty() || it.mostWarnings; };
  const int count = std::ranges::any_of(job.exercise.rubric.tasks, looksBack)
                        ? 1
                        : std::min(availableCores(), kMostProcesses);
  std::vector<Evidence> parts(count);
  inParallel(parts.size(), count, [&](size_t i) {
    const TemporaryFolder scratch(job.scratch);
    Job own = job;
    own.scratch = scratch.path();
    own.sharedTests = job.scratch;
    own.isHelper = i > 0;
    parts[i] = askSuite(fs::read_symlink("/proc/self/exe"), own).evidence;
  });
  Evidence whole;
  for (const Evidence& part : parts) {
    if (part.status == Status::kError) throw std::runtime_error(part.reason);
    addNew(whole.warnings, part.warnings);
    addNew(whole.remarks, part.remarks);
    for (const auto& [task, tests] : part.tests)
      whole.tests[task].insert(whole.tests[task].end(), tests.begin(), tests.end());
  }
  return whole;
}

}  // namespace

CheckResult tryWork(const Workspace& workspace, Work work) {
  const Progress progress("Building and testing " + workspace.package);
  const Rubric& rubric = work.exercise.rubric;
  const TemporaryFolder scratch;
  Job job = jobFor(workspace, work, scratch);
  job.inspect = workspace.inspect;
  const std::string bundle = isHistoryGraded(rubric) ? bundleHistory(workspace) : "";
  if (!bundle.empty()) job.submission[std::string(kHistoryBundle)] = bundle;
  const Evidence evidence = runSideBySide(job);
  const Grade grade = gradeOf(rubric, evidence);
  return {std::move(work), evidence, grade};
}

const TestResult* firstFailure(const TaskResult& task) {
  if (task.isHidden()) return nullptr;
  auto test = std::ranges::find_if(task.tests, &TestResult::isFailure);
  if (std::ranges::none_of(task.tests, &TestResult::isJudged)) test = task.tests.begin();
  return test == task.tests.end() ? nullptr : &*test;
}

std::string resultsJson(const CheckResult& result) {
  const double score = roundedPoints(result.grade.sumOfTasks());
  Json json = {{"exercise", result.rubric().name},
               {"student", "you"},
               {"status", Status::kGraded},
               {"score", score},
               {"maxScore", result.rubric().maxScore()},
               {"grade", letterFor(result.rubric(), score)},
               {"warnings", result.evidence.warnings},
               {"remarks", result.evidence.remarks},
               {"tasks", result.grade.tasks}};
  for (Json& task : json["tasks"]) {
    if (task["tests"].empty()) task["score"] = nullptr;
  }
  return resultsText(inSnakeCase(std::move(json)));
}

}  // namespace parlor
