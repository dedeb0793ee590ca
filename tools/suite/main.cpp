// The main of every suite. It grades one student and prints one Result, last of all, so a suite
// that dies on the way has given no grade.
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "tools/suite/state.h"

namespace parlor {
namespace {

void reportError(const std::string& reason) {
  Result& result = state().result;
  if (result.status != Status::kError) result.reason = excerpt(reason, 4000);
  result.status = Status::kError;
}

// A parameterised suite's name has more parts, as in "Sizes/unfreeze".
TaskResult* taskOf(const testing::TestInfo& test) {
  for (TaskResult& task : state().result.tasks) {
    if (contains(split(test.test_suite_name(), '/'), task.id)) return &task;
  }
  return nullptr;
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
    state().test = {.name = test.name(), .fraction = 1, .verdict = "passed"};
    state().credit.reset();
  }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (part.passed() || (part.skipped() && testing::GTEST_FLAG(fail_fast))) return;
    TestResult& test = state().test;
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
    TestResult& test = state().test;
    test.message += noteOnUnsetVariables(test.message);
    test.fraction = state().credit.value_or(test.fraction);
    if (test.fraction > 0) test.verdict = test.fraction == 1 ? "passed" : "partly right";
    if (test.fraction == 0 && test.verdict == "passed") test.verdict = "failed";
    if (TaskResult* task = taskOf(info)) {
      task->tests.push_back(std::move(test));
    } else {
      reportError(
          cat("The suite has tests for ", info.test_suite_name(), ", which is not a task."));
    }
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

void gradeStudent() {
  Result& result = state().result;
  for (const Task& task : currentExercise().rubric.tasks) {
    result.tasks.push_back({.id = task.id});
    registerCases(task);
    registerDialogues(task);
    registerLinkedTests(task);
    registerSourceChecks(task);
  }
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  listeners.Append(new Recorder);
  [[maybe_unused]] const int anyFailed = RUN_ALL_TESTS();
  result.seeds = ranges(state().seeds);
}

}  // namespace
}  // namespace parlor

int main(int argc, char** argv) {
  using namespace parlor;
  umask(022);
  // Whatever a test prints goes to standard error, clear of the result.
  const Descriptor output(dup(STDOUT_FILENO));
  dup2(STDERR_FILENO, STDOUT_FILENO);
  try {
    testing::InitGoogleTest(&argc, argv);
    gradeStudent();
    output.writeAll(toJson(state().result), "write the result");
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
