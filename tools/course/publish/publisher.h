// Turns evidence into a folder of grades, under the course's policy.
#pragma once

#include <functional>

#include "tools/course/policy/grade_class.h"
#include "tools/course/publish/grade_folder.h"

namespace parlor {

struct PublishOptions {
  fs::path policy;       // By default as last time, or else policy/ in the folder.
  fs::path otherPolicy;  // For a folder that has neither.
  bool neverLower = false;
  bool keepsScores = false;      // Those that --never-lower has kept outlast a new download.
  bool isRightDownload = false;  // Whatever it looks like.
  bool downloadOnly = false;     // Uploads that were added one by one are dropped.
  int jobs = 1;
  // Is told which policy folder is in use, and what was passed over.
  std::function<void(std::string_view)> tell = [](std::string_view) {};
};

struct Published {
  std::vector<Result> results;  // Sorted by student.
  std::string changes;          // Since the last run, in words.
  size_t own = 0;               // For publishOne(), the place of the first member's.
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

  // Refuses a run that does not belong in this folder. Until a shard is published, `parlor merge`
  // takes its folder for unfinished, whatever that held before.
  void begin(RunRecord record, bool single) const;

  // These uploads take the place of the folder's earlier download. Those that were added one by
  // one stay, and `regrade` may bring their evidence up to date.
  Published publishClass(
      std::vector<HandIn> handIns, RunRecord record,
      const std::function<void(HandIn&)>& regrade = [](HandIn&) {}) const;

  // One upload joins the others, as the hand-in of each member if it is a team's.
  Published publishOne(std::vector<HandIn> members, RunRecord record) const;

  // The stored evidence, under today's rubric and policy.
  Published publishAgain() const;

  // The stored results. Those that today's tests, rubric or policy would change are open, and
  // so are those that Moodle's `worksheet` would.
  std::vector<Result> resultsToExport(const Directory& worksheet = {}) const;

  // The stored result of whomever `who` means, as in marks.csv.
  const Result& findResult(const std::string& who) const;

 private:
  void keepRecord(RunRecord record) const;
  ClassEvidence storedEvidence() const;
  std::vector<Result> gradeAll(ClassEvidence& all, RunRecord& record) const;
  Published publish(ClassEvidence all, RunRecord record) const;
  void placeAllComments(std::vector<Result>& results) const;
  size_t keepEarlierReports(const std::vector<Result>& results) const;
  void writeReports(const std::vector<HandIn>& handIns, const std::vector<Result>& results) const;

  const Exercise& exercise_;
  PublishOptions options_;
  GradeFolder folder_;
  std::vector<Result> before_;
  Strings edited_;  // See GradeFolder::editedFiles().
  bool isOfCourse_ = false;
  fs::path policyPath_;
  Policy policy_;
};

// The file of `graded` that a sheet means, in whatever letter case, or by its pseudonym.
std::string nameOfFile(const std::string& written, const Files& graded);

// Gives each comment its line of `graded`, or flags it if it is about an upload that has been
// replaced. A row that does not say which upload is about the one that the folder held when the row
// first appeared; `before` is the student's result of the last run, if any. Throws UsageError for a
// file or a line that is not there.
void placeComments(Result& result, const Result* before, const Files& graded);

}  // namespace parlor
