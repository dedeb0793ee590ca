// The main of a starter's visible tests.
#include "tools/dialogue/visible.h"

#include <gtest/gtest-spi.h>

#include "tools/explain/explain.h"

namespace parlor {
namespace {

// Holds back a test's failures, and reports a thrown Failure by its message alone.
class FailureUnwrapper : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo&) override { interceptor_.emplace(&parts_.emplace()); }

  void OnTestEnd(const testing::TestInfo& test) override {
    interceptor_.reset();
    for (int i = 0; i < parts_->size(); ++i) {
      const testing::TestPartResult& part = parts_->GetTestPartResult(i);
      if (!part.failed()) continue;
      const bool placed = part.file_name() != nullptr;
      const std::optional<Failure> failure = Failure::fromReport(part.message());
      GTEST_MESSAGE_AT_(placed ? part.file_name() : test.file(),
                        placed ? part.line_number() : test.line(),
                        failure ? failure->message().c_str() : part.message(),
                        testing::TestPartResult::kNonFatalFailure);
    }
  }

  std::optional<testing::TestPartResultArray> parts_;
  std::optional<testing::ScopedFakeTestPartResultReporter> interceptor_;
};

}  // namespace

Dialogue play(const RunOptions& options) {
  const std::string game = environmentVariable("PARLOR_GAME");
  if (game.empty()) throw UsageError("Run this test with tools/bazel test, or through :check.");
  Command command =
      commandFor(fs::absolute(game), options, kProgramLimits, fs::temp_directory_path());
  command.sanitized = true;
  return Dialogue(std::move(command), [game](const Outcome& outcome, const Strings&) {
    if (outcome.kind != Outcome::Kind::kCrashed) return std::string();
    return explainCrash(outcome.output, outcome.status, readFolder(fs::path(game).parent_path()));
  });
}

}  // namespace parlor

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  testing::UnitTest::GetInstance()->listeners().Append(new parlor::FailureUnwrapper);
  return RUN_ALL_TESTS();
}
