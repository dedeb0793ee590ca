#include "tools/suite/run.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <utility>

#include "tools/engine/model/encoding.h"
#include "tools/suite/declared.h"

namespace parlor {
namespace {

// GoogleTest reports a test's exception from within its handler, so that can be looked at here.
void reportError(std::string reason) {
  try {
    if (std::current_exception()) throw;
  } catch (const std::system_error& error) {
    session().diskIsFull |= error.code() == std::errc::no_space_on_device;
  } catch (const UsageError& error) {
    reason = error.what();  // It says what to do.
  } catch (...) {
  }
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

bool isReferees(const testing::TestInfo& test) {
  return contains(cat('/', test.file()), "/referee/");
}

class Recorder : public testing::EmptyTestEventListener {
  void OnTestSuiteStart(const testing::TestSuite& group) override {
    const testing::TestInfo& first = *group.GetTestInfo(0);
    const Task* const task = currentRubric().findTask(taskOf(first));
    // The first process has been reading the source all along. No test depends on these.
    const bool isOfSource = task != nullptr && !task->source.empty() && !isReferees(first);
    isOurs_ = !(isOfSource && session().job.isHelper) &&
              session().shared.take(group.name(), taskOf(first));
  }

  void OnTestSuiteEnd(const testing::TestSuite& group) override {
    session().shared.finish(resultsOf(taskOf(*group.GetTestInfo(0))));
  }

  void OnTestStart(const testing::TestInfo& test) override {
    if (!isOurs_) GTEST_SKIP();
    const Task* const task = currentRubric().findTask(taskOf(test));
    const bool visible = isReferees(test) || (task != nullptr && task->isVisible(test.name()));
    session().test = {
        .result = {.name = test.name(), .fraction = 1, .verdict = "passed", .visible = visible},
        .conditions = conditionsOf(task)};
  }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (!isOurs_ || part.passed() || (part.skipped() && testing::GTEST_FLAG(fail_fast))) return;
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
    if (!isOurs_) return;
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

  bool isOurs_ = true;  // The group of tests that is running; see sharing.h.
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
      current.test = {.conditions = conditionsOf(&task)};
      prepareCases(task);
      prepareLinkedTests(task);
      prepareDriver(task);
    }
    current.test = {.conditions = conditionsOf(nullptr)};
    return {.rubric = rubric, .notes = notesOnLinkedTests(rubric)};
  } catch (const Failure& failure) {
    return {{.status = Status::kError, .reason = failure.message() + remedyFor(failure.verdict())}};
  }
}

// What this remarks on is kept under the task, so that feedback can obey its `show`. In `check`
// every test is visible.
void goOver(const Task& task) {
  Evidence& evidence = session().evidence;
  Strings others;
  if (!isPreview()) others = std::exchange(evidence.remarks, {});
  rerunPassedTests(task);
  chargeUndefinedBehaviour(task);
  if (!session().job.marksOnly) diagnoseFirstFailure(task);
  lookForFaults(task);
  if (isPreview()) return;
  const Strings own = std::exchange(evidence.remarks, others);
  if (!own.empty()) evidence.remarksByTask[task.id] = own;
}

// Runs the suite's own tests, and those that the rubric declares.
Answer runTests(Job job, const Confinement& confinement, Asker asker) {
  Session current(std::move(job), confinement);
  for (const Task& task : currentRubric().tasks) {
    registerCases(task);
    registerDialogues(task);
    registerLinkedTests(task);
    registerDriver(task);
    if (current.job.round > 0) continue;  // The others show nothing of what the code does.
    registerBuildChecks(task);
    registerStudentTests(task);
    registerSourceChecks(task);
    registerWarningsCheck(task);
  }
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  delete listeners.Release(listeners.default_xml_generator());
  listeners.Append(new Recorder);
  [[maybe_unused]] const int anyFailed = RUN_ALL_TESTS();
  if (current.job.round > 0 && current.evidence.status != Status::kError)
    return {.questions = asker(current.job.round)};
  for (const Task& task : currentRubric().tasks) {
    if (current.evidence.status == Status::kError) break;
    goOver(task);
  }
  for (const auto& [task, records] : current.records) {
    if (!records.empty()) current.evidence.tests[task] = resultsOf(task);
  }
  current.evidence.notAttempted = tasksNotAttempted(current.evidence);
  current.evidence.seeds = ranges(current.seeds);
  return {.evidence = std::move(current.evidence), .diskIsFull = current.diskIsFull};
}

Answer doJob(const Confiner& confiner, Asker asker) {
  try {
    Job job = readJob();
    const std::unique_ptr<Confinement> confinement = confiner(job);
    if (job.prepare) return prepare(std::move(job), *confinement);
    return runTests(std::move(job), *confinement, asker);
  } catch (const std::system_error& error) {
    return {.evidence = {.status = Status::kError, .reason = error.what()},
            .diskIsFull = error.code() == std::errc::no_space_on_device};
  }
}

}  // namespace

int answerJob(int argc, char** argv, const Confiner& confiner, Asker asker) {
  umask(022);
  std::signal(SIGPIPE, SIG_IGN);  // See process/relay.h.
  // Whatever a test prints goes to standard error, clear of the answer.
  const Descriptor output(dup(STDOUT_FILENO));
  dup2(STDERR_FILENO, STDOUT_FILENO);
  try {
    if (argc < 2 || argv[1] != std::string("--job")) {
      throw UsageError("This suite is for the `parlor` that it was compiled against to start.");
    }
    testing::InitGoogleTest(&argc, argv);
    output.writeAll(encode(doJob(confiner, asker)), "write the answer");
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

}  // namespace parlor
