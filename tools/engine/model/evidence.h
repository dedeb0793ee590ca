// What running the tests on one submission showed. It is written once, and holds no points: those
// come from gradeOf(), afresh each time.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "tools/engine/base/text.h"

namespace parlor {

// A remark on one of the student's own lines.
struct Finding {
  std::string file;
  int line = 0;  // 0 for the file as a whole.
  std::string message;
  std::string code;  // That line.

  auto fields() { return std::tie(file, line, message, code); }
};

inline constexpr std::string_view kDoesNotCompile = "does not compile";
inline constexpr std::string_view kNotJudged = "not judged";

struct TestResult {
  std::string name;     // As in the suite; see sentenceFromName().
  double fraction = 0;  // 1 is a pass.
  std::string verdict;  // A few words: "passed", "failed", "crash", "wrong output".
  std::string message;  // Printable text: the replay, what was expected, a hint.
  std::vector<Finding> findings;
  double weight = 1;      // Unless the rubric gives another.
  bool decisive = false;  // It earns nothing, but without it the task does not either.
  bool visible = false;   // `check` runs it too.

  // One that is not counts neither for nor against its task.
  bool isJudged() const { return verdict != kNotJudged; }
  bool isExcused() const { return !isJudged() && fraction == 1; }  // See excuse() in suite.h.
  bool isFailure() const { return fraction < 1 && isJudged(); }

  auto fields() {
    return std::tie(name, fraction, verdict, message, findings, weight, decisive, visible);
  }
};

enum class Status {
  kGraded,
  kUnreadable,  // The upload held nothing to grade.
  kMissing,     // There was no upload.
  kError,       // The grader or the machine failed, so there is no score.
};

struct Evidence {
  Status status = Status::kGraded;
  std::string reason;                                    // For any status but kGraded.
  std::map<std::string, std::vector<TestResult>> tests;  // By the id of their task.
  Strings repairs;                                       // For the student and staff.
  Strings review;                                        // For staff.
  Strings warnings;      // For the student: the compiler's, explained.
  Strings remarks;       // For the student: faults that cost nothing here.
  Strings notAttempted;  // The ids of tasks that the work shows no sign of.
  Strings commits;       // The first line of each, where the history is graded.

  // What was graded, and how.
  std::string submissionHash;
  std::string exerciseHash;
  std::string compiler;
  std::string isolation;
  std::string seeds;  // Ranges: "1-80, 101".

  auto fields() {
    return std::tie(status, reason, tests, repairs, review, warnings, remarks, notAttempted,
                    commits, submissionHash, exerciseHash, compiler, isolation, seeds);
  }
};

}  // namespace parlor
