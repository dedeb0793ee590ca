// What running the tests on one submission showed. It is written once, and holds no points: those
// come from gradeOf(), afresh each time.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tools/engine/base/text.h"

namespace parlor {

// A remark on one of the student's own lines.
struct Finding {
  std::string file;
  int line = 0;  // 0 for the file as a whole.
  std::string message;
  std::string code;  // That line.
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
  bool undecided =
      false;              // Parlor cannot tell, so the grade is open until a person marks the task.
  std::string staffNote;  // What a judge or a script said that is not for the student.

  // One that is not counts neither for nor against its task.
  bool isJudged() const { return verdict != kNotJudged; }
  bool isExcused() const { return !isJudged() && fraction == 1; }  // See excuse() in suite.h.
  bool isFailure() const { return fraction < 1 && isJudged(); }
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
  Strings unexamined;    // Tests that passed, though a search for leaks or races did not finish.

  // What was graded, and how.
  std::string submissionHash;
  std::string exerciseHash;
  std::string compiler;
  std::string isolation;
  std::string seeds;  // Ranges: "1-80, 101".
  // Runs could use a folder that is open to all, so one may have printed another's input.
  bool sharedFiles = false;
  std::string testsHash;  // See formats/exercise_folder.h. Empty in older evidence.

  // What the searches for faults remarked on, by task; see remarksToShow().
  std::map<std::string, Strings> remarksByTask;
};

}  // namespace parlor
