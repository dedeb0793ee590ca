// GoogleTest's side of report.h.
#include <gtest/gtest.h>

#include <cstdlib>

#include "report.h"

namespace {

using parlor_runtime::Report;

std::string nameOf(const testing::TestInfo& test) {
  return std::string(test.test_suite_name()) + "." + test.name();
}

class Reporter : public testing::EmptyTestEventListener {
  // By now GoogleTest knows which tests the filter chooses.
  void OnTestIterationStart(const testing::UnitTest& all, int) override {
    if (!Report::get().isListing()) return;
    for (int i = 0; i < all.total_test_suite_count(); ++i) {
      const testing::TestSuite& suite = *all.GetTestSuite(i);
      for (int j = 0; j < suite.total_test_count(); ++j) {
        const testing::TestInfo& test = *suite.GetTestInfo(j);
        if (test.should_run()) Report::get().say("test " + nameOf(test));
      }
    }
    std::_Exit(0);
  }

  void OnTestStart(const testing::TestInfo& test) override {
    Report::get().say("start " + nameOf(test));
  }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (!part.passed()) Report::get().message(part.message());
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    const testing::TestResult& result = *test.result();
    Report::get().say(result.Failed() ? "fail" : result.Skipped() ? "skip" : "pass");
  }
};

// Before main, since the test file may have its own.
const bool kInstalled = (testing::UnitTest::GetInstance()->listeners().Append(new Reporter), true);

}  // namespace

[[gnu::weak]] int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
