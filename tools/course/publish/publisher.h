// Turns evidence into a folder of grades, under the course's policy.
#pragma once

#include "tools/course/policy/grade_class.h"
#include "tools/course/publish/grade_folder.h"

namespace parlor {

struct PublishOptions {
  fs::path policy;  // By default as last time, or else policy/ in the folder.
  bool neverLower = false;
  int jobs = 1;
};

struct Published {
  std::vector<Result> results;  // Sorted by student.
  std::string changes;          // Since the last run, in words.
  std::string warning;          // If the download looks like the wrong one.
  size_t setAside = 0;          // Students who have left the class, or whose upload has.
};

// It holds the folder's lock for as long as it lives. Mistakes throw UsageError, before any report
// is changed.
class Publisher {
 public:
  // Reads the policy, so that a mistake in it shows before anyone is graded.
  Publisher(const Exercise& exercise, const fs::path& out, PublishOptions options);

  const GradeFolder& folder() const { return folder_; }

  const Policy& policy() const { return policy_; }
  const fs::path& policyPath() const { return policyPath_; }  // It need not exist.

  // Which policy folder is in use, and which was passed over; "" if there is none.
  const std::string& policyNote() const { return policyNote_; }

  // Refuses a run that does not belong in this folder. Until a shard is published, `parlor merge`
  // takes its folder for unfinished, whatever that held before.
  void begin(RunRecord record, bool single) const;

  // These uploads take the place of all that the folder had.
  Published publishClass(std::vector<HandIn> handIns, const RunRecord& record) const;

  // One upload joins the others.
  Published publishOne(HandIn handIn, RunRecord record) const;

  // The stored evidence, under today's rubric and policy.
  Published publishAgain() const;

  // What publishAgain() would change, in words.
  std::string pendingChanges() const;

  // The stored result of whomever `who` means, as in marks.csv.
  const Result& findResult(const std::string& who) const;

 private:
  ClassEvidence stored() const;
  Published publish(ClassEvidence all, RunRecord record) const;
  void placeAllComments(std::vector<Result>& results) const;
  void writeReports(const std::vector<HandIn>& handIns, const std::vector<Result>& results) const;
  bool keepHigherScores(const std::vector<Result>& results, ClassEvidence& all) const;

  const Exercise& exercise_;
  PublishOptions options_;
  GradeFolder folder_;
  std::vector<Result> before_;
  fs::path policyPath_;
  std::string policyFolder_;  // Empty for the folder's own.
  std::string policyNote_;
  Policy policy_;
};

}  // namespace parlor
