// What a folder of grades holds for each student. docs/results.md describes the files.
#pragma once

#include "tools/course/systems/identity.h"
#include "tools/engine/model/grade.h"
#include "tools/engine/model/submission.h"

namespace parlor {

// An upload and what the tests showed of it: evidence.json.
struct HandIn {
  Identity who;
  Evidence evidence;
};

// A student's grade, with all that went into it: results.json. It is output, made afresh from the
// evidence, the rubric and the policy. Only `floor` is read back, by the next run.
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

  Strings warnings;  // For the student, as in Evidence.
  Strings remarks;

  // From the policy.
  std::vector<Adjustment> adjustments;
  Strings policyReview;
  std::string copiedFrom;              // The group member whose upload this is.
  std::optional<double> givenTotal;    // By a person; nothing else then counts.
  std::optional<std::string> ownName;  // The download's name, if the roster's took its place.
  Strings rosterAliases;               // Those of `who.aliases` that the roster added.
  std::optional<double> floor;         // The earlier score that --never-lower keeps.

  std::string submissionHash;
  std::string exerciseHash;
  std::string compiler;
  std::string isolation;
  std::string seeds;

  Decisions decisions;  // Not stored: for asking gradeOf() what else could have been.
};

Result resultOf(const Rubric& rubric, const HandIn& handIn, const Decisions& decisions = {});

inline bool isOfOwnUpload(const Result& result) {
  return result.status != Status::kMissing && result.copiedFrom.empty();
}

// What a result was made from, for folders from before evidence.json. Nothing if it is of no upload
// of the student's own.
std::optional<HandIn> handInBehind(const Result& result);

std::string statusName(Status status);

std::string toJson(const Result& result);
std::string toJson(const HandIn& handIn);
Result resultFromJson(std::string_view json);  // Both throw UsageError.
HandIn handInFromJson(std::string_view json);

}  // namespace parlor
