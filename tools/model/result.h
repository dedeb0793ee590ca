// One student's result, as stored in results.json. docs/results.md describes the format.
#pragma once

#include "tools/model/submission.h"

namespace parlor {

// A remark on one of the student's own lines.
struct Finding {
  std::string file;
  int line = 0;  // 0 for the file as a whole.
  std::string message;
  std::string code;  // That line.
};

struct TestResult {
  std::string name;     // As in the suite; see sentenceFromName().
  double fraction = 0;  // 1 is a pass.
  std::string verdict;  // A few words: "passed", "failed", "crash", "wrong output".
  std::string message;  // Printable text: the replay, what was expected, a hint.
  std::vector<Finding> findings;
  bool voided = false;  // By the course's policy.
};

struct TaskResult {
  std::string id;
  std::string title;
  double score = 0;
  double maxScore = 0;
  bool extraCredit = false;
  bool manual = false;
  std::optional<double> mark;  // Given by a person; it takes the place of the tests.
  std::string note;            // For the student: a mark's reason, or an unmet prerequisite.
  std::vector<TestResult> tests;
};

enum class Status { kGraded, kUnreadable, kMissing, kError };

// A change to the total that the course's policy made.
struct Adjustment {
  double points = 0;
  std::string reason;
};

struct Result {
  std::string exercise;
  Identity who;
  Status status = Status::kGraded;
  std::string reason;  // For any status but kGraded.
  double score = 0;    // Meaningless for kError, where it is written empty.
  double maxScore = 0;
  std::string grade;
  std::vector<TaskResult> tasks;  // In the rubric's order.
  Strings repairs;                // For the student and staff.
  Strings review;                 // For staff.

  // Policy works these out afresh each time, like `mark` and `voided` above.
  std::vector<Adjustment> adjustments;
  Strings policyReview;
  std::string copiedFrom;              // The group member whose upload this is.
  std::optional<double> givenTotal;    // By a person; nothing else then counts.
  std::optional<std::string> ownName;  // What `who.name` was, if the roster's took its place.
  Strings rosterAliases;               // Those of `who.aliases` that the roster added.

  // With --never-lower, the earlier score that this student keeps.
  std::optional<double> floor;

  std::string submissionHash;
  std::string exerciseHash;
  std::string compiler;
  std::string isolation;
  std::string seeds;  // Ranges: "1-80, 101".
};

std::string_view statusName(Status status);

std::string toJson(const Result& result);
Result resultFromJson(std::string_view json);  // Throws UsageError.

}  // namespace parlor
