#include <gtest/gtest.h>

#include "tools/course/results/result.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

// A released result must open in every later release: add a case for a new format, and keep this.
TEST(Result, Format1OpensWhole) {
  const Result result =
      resultFromJson(R"({"format": 1, "exercise": "nim", "student": "ada", "status": "graded",
      "score": 74, "max_score": 100, "grade": "C", "floor": 70, "submission_hash": "ab",
      "system": "canvas", "name": "Ada Example", "own_name": "exampleada",
      "adjustments": [{"points": -5, "reason": "late"}],
      "tasks": [{"id": "players", "score": 1.5, "max_score": 1.5, "extra_credit": false, "mark": null,
                 "tests": [{"name": "Three", "fraction": 0.5, "findings": [{"file": "a.c", "line": 3}]}]}]})");
  EXPECT_EQ(
      cat(result.who.student, result.score, result.grade, *result.floor, result.submissionHash),
      "ada74C70ab");
  EXPECT_EQ(result.adjustments.at(0).points, -5);
  EXPECT_EQ(toJson(resultFromJson(toJson(result))), toJson(result));
  EXPECT_THROW(resultFromJson(R"({"format": 2})"), UsageError);
  EXPECT_TRUE(contains(toJson(Result{.status = Status::kError}), "\"score\": null"));

  const HandIn handIn = handInFromJson(toJson(handInBehind(result).value()));
  EXPECT_EQ(handIn.who.name, "exampleada");
  EXPECT_EQ(handIn.who.system, System::kCanvas);
  EXPECT_EQ(handIn.evidence.tests.at("players").at(0).fraction, 0.5);
  EXPECT_EQ(handIn.evidence.tests.at("players")[0].findings.at(0).line, 3);
}

}  // namespace
}  // namespace parlor
