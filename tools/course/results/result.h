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

// An upload that was graded by itself. It outlasts the class's download, so it keeps what it takes
// to grade it again.
struct AddedUpload {
  std::string over;  // The hash of the student's upload in the download, if there was one.
  Strings repairs;   // These three are its Submission's.
  Strings review;
  Strings doubts;
};

// An upload and what the tests showed of it: evidence.json.
struct HandIn {
  Identity who;
  Evidence evidence;
  CodePrint print;
  Strings held;  // The files of an upload that could not be graded.
  std::optional<AddedUpload> added;
  std::optional<long long> cutoff;  // The deadline that --at-deadline took it back to.
};

// What --never-lower keeps of an earlier result. It is in shares, so that it follows the rubric's
// points, and it leaves out what people gave or took, which counts as it stands today.
struct KeptScore {
  struct OfTask {
    std::string id;
    double share = 0;
  };
  double share = 0;  // Of the points that tests can give, after the late penalty of that time.
  std::vector<OfTask> tasks;
};

// A marker's remark on one line, or on the whole work.
struct Comment {
  std::string file;
  int line = 0;  // 0 for the whole work.
  std::string text;
  std::string upload;  // The uploadTag() of the work that the marker read.
  std::string code;    // That line.
  std::string place;   // The sheet and its row. Not stored.
};

// A row of a sheet of marks: a mark, a comment, both, or the removal of an earlier row.
struct LoggedMark {
  std::string id;
  long long at = 0;  // In milliseconds.
  std::string marker;
  std::string sheet;  // Whose sheet it is in.
  std::string task;   // An id, kTotal, kAdjust, or empty.
  std::optional<double> points;
  std::string reason;
  std::string file;
  int line = 0;
  std::string upload;  // The uploadTag() of the work that was marked, if the sheet says.

  bool excuses = false;  // It is a total of "EX".

  bool isRemoval() const { return !points && reason.empty(); }
};

// What the policy takes from the points that the tasks earn.
struct Penalty {
  double points = 0;
  double share = 0;  // Of what is earned, from 0 to 1.

  double on(double earned) const {
    return std::min(earned, roundedPoints(points + share * earned));
  }
};

// How late an upload is, after its extensions and before a course's bank of late days.
struct Timing {
  std::optional<long long> due;  // On the course's clock.
  int lateDays = 0;              // Each that has begun.
  int daysToCount = 0;           // With fewer from the bank, it is too late to count at all.
  int bankDays = 0;              // Those that the bank has paid for.
  bool isUnknown = false;
};

// A student's grade, with all that went into it: results.json. It is output, made afresh from the
// evidence, the rubric and the policy. The next run reads back only `kept`, `hadUpload`, and the
// `upload` of each comment.
struct Result {
  std::string exercise;
  Identity who;
  Status status = Status::kGraded;
  std::string reason;  // For any status but kGraded.
  double score = 0;    // Meaningless for kError, where it is written empty.
  double maxScore = 0;
  std::string grade;
  // What Parlor still needs, and how to give it. Until then the grade is open, and is not exported.
  Strings open;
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
  std::optional<double> latePenalty;  // The points, if they are known.
  Timing timing;
  bool isExcused = false;
  bool hasLeft = false;  // The course. Then the result is in no list and no figure.
  Strings policyReview;
  std::string copiedFrom;              // The group member whose upload this is.
  std::string handedInBy;              // The same, as people call them.
  std::optional<double> givenTotal;    // By a person; nothing else then counts.
  std::optional<std::string> ownName;  // The download's name, if the roster's took its place.
  Strings rosterAliases;               // Those of `who.aliases` that the roster added.
  std::optional<double> withheld;      // The points that wait for a required sign-off.
  std::vector<Comment> comments;       // Also those on an earlier upload, which no student sees.
  std::string group;
  bool isGroup = false;  // It is an upload named after a group, and no person's row.

  std::optional<KeptScore> kept;
  std::optional<double> floor;  // What that comes to today.
  bool hadUpload = false;       // There is no code of theirs, but an earlier download had some.

  std::string submissionHash;
  std::string exerciseHash;
  std::string compiler;
  std::string isolation;
  std::string seeds;
  bool sharedFiles = false;  // As in Evidence.

  // Not stored: for asking gradeOf() what else could have been.
  Decisions decisions;
  Penalty penalty;
  std::vector<LoggedMark> log;  // Not stored either: the rows that hold, for the marking page.
};

Result resultOf(const Rubric& rubric, const HandIn& handIn, const Decisions& decisions = {});

std::vector<Result> withoutLeavers(std::vector<Result> results);

inline bool isOfOwnUpload(const Result& result) {
  return result.status != Status::kMissing && result.copiedFrom.empty();
}

inline bool isFinal(const Result& result) {
  return result.open.empty() && result.status != Status::kError;
}

// Short, and with a letter first so that no spreadsheet takes it for a number.
inline std::string uploadTag(const std::string& submissionHash) {
  return 'u' + submissionHash.substr(0, 10);
}

inline bool isCurrent(const Comment& comment, const Result& result) {
  return comment.line == 0 || comment.upload == uploadTag(result.submissionHash);
}

// What a result was made from, for folders from before evidence.json. Nothing if it is of no upload
// of the student's own.
std::optional<HandIn> handInBehind(const Result& result);

// "a, b and 3 more"
std::string someOf(Strings items, size_t most = 5);

std::string statusName(Status status);

std::string toJson(const Result& result);
std::string toJson(const HandIn& handIn);
Result resultFromJson(std::string_view json);  // Both throw UsageError.
HandIn handInFromJson(std::string_view json);

}  // namespace parlor
