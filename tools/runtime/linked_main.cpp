// Linked with a GoogleTest file and a student's code. It writes what happens to the file `report`:
//
//   <token> start Suite.Test
//   <the messages of failed assertions>
//   <token> pass   or   <token> fail
//
// The token arrives on standard input and differs for each run, so no canned output can pass for a
// report, and a program that exits early leaves no "pass".
#include <gtest/gtest.h>

#include <cstdio>

namespace {

class Reporter : public testing::EmptyTestEventListener {
  void OnTestProgramStart(const testing::UnitTest&) override {
    if (std::scanf("%63s", token_) == 1) report_ = std::fopen("report", "w");
  }

  void OnTestStart(const testing::TestInfo& test) override {
    write(std::string(token_) + " start " + test.test_suite_name() + "." + test.name());
  }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (!part.passed()) write(part.message());
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    write(std::string(token_) + (test.result()->Passed() ? " pass" : " fail"));
  }

  void write(const std::string& line) {
    if (report_ == nullptr) return;
    std::fprintf(report_, "%s\n", line.c_str());
    std::fflush(report_);
  }

  char token_[64] = {};
  std::FILE* report_ = nullptr;
};

// Before main, since the test file may have its own.
const bool kInstalled = (testing::UnitTest::GetInstance()->listeners().Append(new Reporter), true);

}  // namespace

[[gnu::weak]] int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
