#include "tools/suite/run.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "tools/suite/declared.h"

namespace parlor {
namespace {

void reportError(const std::string& reason) {
  Evidence& evidence = session().evidence;
  if (evidence.status != Status::kError) evidence.reason = excerpt(reason, 4000);
  evidence.status = Status::kError;
}

// A parameterised suite's name has more parts, as in "Sizes/unfreeze".
std::string taskOf(const testing::TestInfo& test) {
  for (const std::string& part : split(test.test_suite_name(), '/')) {
    if (currentRubric().findTask(part) != nullptr) return part;
  }
  return test.test_suite_name();
}

class Recorder : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& test) override {
    const Task* const task = currentRubric().findTask(taskOf(test));
    const bool visible =
        contains(test.file(), "/referee/") || (task != nullptr && task->isVisible(test.name()));
    session().test = {
        .result = {.name = test.name(), .fraction = 1, .verdict = "passed", .visible = visible},
        .conditions = task};
  }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (part.passed() || (part.skipped() && testing::GTEST_FLAG(fail_fast))) return;
    TestResult& test = session().test.result;
    std::optional<Failure> failure;
    if (part.file_name() == nullptr) {  // An exception.
      failure = Failure::fromReport(part.message());
    } else if (!part.skipped()) {
      std::string_view text = part.message();
      if (text.starts_with("Failed\n")) text.remove_prefix(text.find('\n') + 1);
      failure = Failure(std::string(text));
    }
    if (!failure) return reportError(cat("The test ", test.name, " went wrong: ", part.message()));
    markFailed(test, *failure);
  }

  void OnTestEnd(const testing::TestInfo& info) override {
    TestResult& test = session().test.result;
    test.fraction = session().test.credit.value_or(test.fraction);
    if (test.fraction > 0 && test.isJudged())
      test.verdict = test.fraction == 1 ? "passed" : "partly right";
    if (test.fraction == 0 && test.verdict == "passed") test.verdict = "failed";
    session().records[taskOf(info)].push_back(std::move(session().test));
  }

  void OnTestProgramEnd(const testing::UnitTest& all) override {
    bool outsideTests = all.ad_hoc_test_result().Failed();
    for (int i = 0; i < all.total_test_suite_count(); ++i) {
      outsideTests |= all.GetTestSuite(i)->ad_hoc_test_result().Failed();
    }
    if (outsideTests) reportError("The suite failed outside its tests.");
  }
};

// "1-80, 101"
std::string ranges(const std::set<int>& numbers) {
  Strings parts;
  for (auto first = numbers.begin(); first != numbers.end();) {
    auto last = first;
    while (numbers.contains(*last + 1)) ++last;
    parts.push_back(first == last ? cat(*first) : cat(*first, '-', *last));
    first = ++last;
  }
  return join(parts, ", ");
}

Answer prepare(Job job, const Confinement& confinement) {
  Session current(std::move(job), confinement);
  Rubric rubric = currentRubric();
  try {
    for (Task& task : rubric.tasks) {
      current.test = {.conditions = &task};
      prepareCases(task);
      prepareLinkedTests(task);
    }
    current.test = {};
    return {.rubric = rubric, .notes = notesOnLinkedTests(rubric)};
  } catch (const Failure& failure) {
    return {{.status = Status::kError, .reason = failure.message() + remedyFor(failure.verdict())}};
  }
}

}  // namespace

Evidence runTests(Job job, const Confinement& confinement) {
  Session current(std::move(job), confinement);
  for (const Task& task : currentRubric().tasks) {
    registerCases(task);
    registerDialogues(task);
    registerLinkedTests(task);
    registerStudentTests(task);
    registerSourceChecks(task);
    registerWarningsCheck(task);
  }
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  delete listeners.Release(listeners.default_xml_generator());
  listeners.Append(new Recorder);
  [[maybe_unused]] const int anyFailed = RUN_ALL_TESTS();
  for (const Task& task : currentRubric().tasks) {
    if (current.evidence.status == Status::kError) break;
    rerunPassedTests(task);
    lookForFaults(task);
  }
  for (auto& [task, records] : current.records) {
    for (TestRecord& record : records)
      current.evidence.tests[task].push_back(std::move(record.result));
  }
  current.evidence.notAttempted = tasksNotAttempted(current.evidence);
  current.evidence.seeds = ranges(current.seeds);
  return std::move(current.evidence);
}

int answerJob(int argc, char** argv, const Confiner& confiner) {
  umask(022);
  // Whatever a test prints goes to standard error, clear of the answer.
  const Descriptor output(dup(STDOUT_FILENO));
  dup2(STDERR_FILENO, STDOUT_FILENO);
  try {
    if (argc < 2 || argv[1] != std::string("--job")) {
      throw UsageError("This suite is for the `parlor` that it was compiled against to start.");
    }
    testing::InitGoogleTest(&argc, argv);
    Job job = readJob();
    const std::unique_ptr<Confinement> confinement = confiner(job);
    Answer answer;
    if (job.prepare) {
      answer = prepare(std::move(job), *confinement);
    } else {
      answer.evidence = runTests(std::move(job), *confinement);
    }
    output.writeAll(encodeAnswer(answer), "write the answer");
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

}  // namespace parlor
