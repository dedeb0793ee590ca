// GoogleTest's side of report.h.
#include <gtest/gtest.h>

#include <cstdlib>
#include <utility>

#include "report.h"

namespace {

using parlor_runtime::Report;

std::vector<const testing::TestInfo*> testsOf(const testing::UnitTest& all) {
  std::vector<const testing::TestInfo*> tests;
  for (int i = 0; i < all.total_test_suite_count(); ++i) {
    const testing::TestSuite& suite = *all.GetTestSuite(i);
    for (int j = 0; j < suite.total_test_count(); ++j) tests.push_back(suite.GetTestInfo(j));
  }
  return tests;
}

class Reporter : public testing::EmptyTestEventListener {
  // By now GoogleTest knows which tests the filter chooses.
  void OnTestIterationStart(const testing::UnitTest& all, int) override {
    Report& report = Report::get();
    report.tests = {};
    for (const testing::TestInfo* test : testsOf(all)) {
      const std::string suite = parlor_runtime::asWritten(test->test_suite_name());
      report.tests.add(test, suite + "." + test->name(), "", test->line());
    }
    report.tests.giveNames();
    if (!report.isListing()) return;
    for (const testing::TestInfo* test : testsOf(all)) {
      if (test->should_run()) report.list(report.tests.at(test));
    }
    std::_Exit(0);
  }

  // A filter cannot spell every name, so it may let more tests through than were asked for.
  void OnTestStart(const testing::TestInfo& test) override {
    Report& report = Report::get();
    isLeftOut_ = report.leavesOut(report.tests.at(&test));
    if (isLeftOut_) GTEST_SKIP();
    report.say("start " + report.tests.at(&test).name);
  }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (!isLeftOut_ && !part.passed()) Report::get().message(part.message());
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    if (std::exchange(isLeftOut_, false)) return;
    const testing::TestResult& result = *test.result();
    Report::get().say(result.Failed() ? "fail" : result.Skipped() ? "skip" : "pass");
  }

  bool isLeftOut_ = false;
};

// Before main, since the test file may have its own.
const bool kInstalled = (testing::UnitTest::GetInstance()->listeners().Append(new Reporter), true);

}  // namespace

[[gnu::weak]] int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
