// The part of suite.h by which tests lean on one another.
#include "tools/suite/session.h"

namespace parlor {
namespace {

std::optional<TestResult> failureOf(const std::string& task, const std::string& test) {
  for (const auto& results : {resultsOf(task), session().shared.othersResults(task)}) {
    for (const TestResult& result : results) {
      if (result.name == test && result.fraction < 1) return result;
    }
  }
  return std::nullopt;
}

}  // namespace

bool passes(const std::function<void()>& steps) {
  try {
    steps();
    return true;
  } catch (const Failure&) {
    return false;
  }
}

void Once::run(const std::function<void()>& steps) {
  if (!done_) {
    try {
      steps();
    } catch (const Failure& failure) {
      failure_ = failure;
    }
    done_ = true;
  }
  if (failure_) throw Failure(*failure_);
}

bool passed(const std::string& task, const std::string& test) { return !failureOf(task, test); }

void dependOn(const std::string& task, const std::string& test) {
  const std::optional<TestResult> failed = failureOf(task, test);
  if (failed && failed->verdict == kDoesNotCompile) throw Failure(failed->message, failed->verdict);
  dependOn(!failed, cat('"', sentenceFromName(test), "\" of ", task, " to pass"));
}

void dependOn(bool holds, std::string_view what) {
  if (!holds) throw Failure(cat("It needs ", what, '.'), std::string(kNotJudged));
}

void excuse(const std::string& why) { throw Failure(why, std::string(kExcused)); }

void cannotJudge(const Failure& screen) {
  constexpr size_t kRoom = 850;  // Of a flag. The screen in question is the last.
  const std::string& text = screen.message();
  flagForReview("The tests could not read this screen:\n" +
                text.substr(text.size() > kRoom ? text.find('\n', text.size() - kRoom) + 1 : 0));
  throw Failure(
      "The tests could not read what your program printed, so a person will look at it.\n" + text,
      std::string(kUnclear));
}

}  // namespace parlor
