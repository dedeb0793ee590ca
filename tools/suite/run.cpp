#include "tools/suite/run.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "tools/suite/session.h"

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

// Variables that were never set are filled with 0xFE. These are how an int and a long then begin,
// even after something small has been added.
std::string noteOnUnsetVariables(const std::string& message) {
  if (!contains(message, "-16843") && !contains(message, "-16842") &&
      !contains(message, "-72340172838"))
    return "";
  return "\nA huge negative number like this one comes from a variable that was never given a "
         "value. "
         "On your machine it may happen to start at 0.";
}

class Recorder : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& test) override {
    session().test = {.name = test.name(), .fraction = 1, .verdict = "passed"};
    session().credit.reset();
  }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (part.passed() || (part.skipped() && testing::GTEST_FLAG(fail_fast))) return;
    TestResult& test = session().test;
    std::optional<Failure> failure;
    if (part.file_name() == nullptr) {  // An exception.
      failure = Failure::fromReport(part.message());
    } else if (!part.skipped()) {
      std::string_view text = part.message();
      if (text.starts_with("Failed\n")) text.remove_prefix(text.find('\n') + 1);
      failure = Failure(std::string(text));
    }
    if (!failure) return reportError(cat("The test ", test.name, " went wrong: ", part.message()));
    if (test.fraction == 1) test.verdict = failure->verdict();
    test.fraction = 0;
    constexpr size_t kLongest = 12000;
    if (test.message.size() < kLongest) {
      test.message = trim(test.message + "\n" + excerpt(failure->message(), kLongest));
    }
  }

  void OnTestEnd(const testing::TestInfo& info) override {
    TestResult& test = session().test;
    test.message += noteOnUnsetVariables(test.message);
    test.fraction = session().credit.value_or(test.fraction);
    if (test.fraction > 0) test.verdict = test.fraction == 1 ? "passed" : "partly right";
    if (test.fraction == 0 && test.verdict == "passed") test.verdict = "failed";
    session().evidence.tests[taskOf(info)].push_back(std::move(test));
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

Rubric prepare(Job job, const Confinement& confinement) {
  const Session current(std::move(job), confinement);
  Rubric rubric = currentRubric();
  try {
    for (Task& task : rubric.tasks) {
      prepareCases(task);
      prepareLinkedTests(task);
    }
  } catch (const Failure& failure) {
    throw UsageError("The reference solution does not work:\n" + failure.message());
  }
  return rubric;
}

}  // namespace

Evidence runTests(Job job, const Confinement& confinement) {
  Session current(std::move(job), confinement);
  for (const Task& task : currentRubric().tasks) {
    registerCases(task);
    registerDialogues(task);
    registerLinkedTests(task);
    registerSourceChecks(task);
  }
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  delete listeners.Release(listeners.default_xml_generator());
  listeners.Append(new Recorder);
  [[maybe_unused]] const int anyFailed = RUN_ALL_TESTS();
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
      answer.rubric = prepare(std::move(job), *confinement);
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
