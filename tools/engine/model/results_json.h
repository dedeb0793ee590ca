// The parts of results.json and evidence.json that `check --json` writes too.
#pragma once

#include "tools/engine/base/json.h"
#include "tools/engine/model/grade.h"

namespace parlor {

// A status that is not known is read as the first.
NLOHMANN_JSON_SERIALIZE_ENUM(Status, {{Status::kError, "error"},
                                      {Status::kGraded, "graded"},
                                      {Status::kUnreadable, "unreadable"},
                                      {Status::kMissing, "missing"}})

PARLOR_JSON(Finding, file, line, message, code)
PARLOR_JSON(TestResult, name, fraction, verdict, message, findings, weight, decisive, visible,
            undecided, staffNote)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(GradedTest, name, fraction, verdict, message,
                                                findings, weight, decisive, visible, undecided,
                                                staffNote, voided)
PARLOR_JSON(TaskResult, id, title, score, maxScore, extraCredit, manual, mark, note, tests)
PARLOR_JSON(Evidence, status, reason, tests, repairs, review, warnings, remarks, notAttempted,
            commits, unexamined, submissionHash, exerciseHash, compiler, isolation, seeds,
            sharedFiles, testsHash, remarksByTask)

inline constexpr int kResultsFormat = 1;

// results.json has max_score for maxScore, and 10 for 10.0.
Json inSnakeCase(Json json);
Json inCamelCase(Json json);

// The text of either file, with its format.
std::string resultsText(Json json);

}  // namespace parlor
