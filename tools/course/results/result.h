// What a folder of grades holds for each student. docs/results.md describes the files.
#pragma once

#include "tools/course/systems/identity.h"
#include "tools/engine/model/grade.h"
#include "tools/engine/model/submission.h"

namespace parlor {

// What tells the plainest copies; see tools/course/similarity.
struct CodePrint {
  std::string digest;  // Empty if the code is so short that right answers coincide.
  bool isReference = false;
};

// An upload and what the tests showed of it: evidence.json.
struct HandIn {
  Identity who;
  Evidence evidence;
  CodePrint print;
  Strings held;  // The files of an upload that could not be graded.
};

// A marker's remark on one line.
struct Comment {
  std::string file;
  int line = 0;
  std::string text;
  std::string upload;  // The uploadTag() of the work that the marker read.
  std::string code;    // That line.
  std::string place;   // The sheet and its row. Not stored.
};

// What the policy takes from the points that the tasks earn.
struct Penalty {
  double points = 0;
  double share = 0;  // Of what is earned, from 0 to 1.

  double on(double earned) const {
    return std::min(earned, roundedPoints(points + share * earned));
  }
};

// A student's grade, with all that went into it: results.json. It is output, made afresh from the
// evidence, the rubric and the policy. The next run reads back only `floor`, and the `upload` of
// each comment.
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
  Strings notAttempted;
  Strings commits;  // For staff.
  Strings held;

  // From the policy.
  std::vector<Adjustment> adjustments;
  Strings policyReview;
  std::string copiedFrom;              // The group member whose upload this is.
  std::optional<double> givenTotal;    // By a person; nothing else then counts.
  std::optional<std::string> ownName;  // The download's name, if the roster's took its place.
  Strings rosterAliases;               // Those of `who.aliases` that the roster added.
  std::optional<double> withheld;      // The points that wait for a required sign-off.
  std::vector<Comment> comments;       // Also those on an earlier upload, which no student sees.
  std::string group;
  bool isGroup = false;  // It is an upload named after a group, and no person's row.

  std::optional<double> floor;  // The earlier score that --never-lower keeps.

  std::string submissionHash;
  std::string exerciseHash;
  std::string compiler;
  std::string isolation;
  std::string seeds;

  // Not stored: for asking gradeOf() what else could have been.
  Decisions decisions;
  Penalty penalty;
};

Result resultOf(const Rubric& rubric, const HandIn& handIn, const Decisions& decisions = {});

inline bool isOfOwnUpload(const Result& result) {
  return result.status != Status::kMissing && result.copiedFrom.empty();
}

// Short, and with a letter first so that no spreadsheet takes it for a number.
inline std::string uploadTag(const std::string& submissionHash) {
  return 'u' + submissionHash.substr(0, 10);
}

inline bool isCurrent(const Comment& comment, const Result& result) {
  return comment.upload == uploadTag(result.submissionHash);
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
