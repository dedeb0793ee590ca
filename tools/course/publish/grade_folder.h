// The output folder of a run. Besides the reports it has .parlor/, with the cache, the tidied
// submissions and a record of what was graded.
#pragma once

#include "tools/course/results/result.h"
#include "tools/engine/base/system.h"

namespace parlor {

struct Shard {
  int index = 1;
  int count = 1;
  bool operator==(const Shard&) const = default;
};

// "2/8". Throws UsageError.
Shard parseShard(const std::string& text);

// What the results in a folder are of.
struct RunRecord {
  std::string exercise;  // For loadExercise().
  Shard shard;
  std::string classHash;  // Empty for single submissions, and while a shard is unfinished.
  std::string policy;     // The folder that --policy named, which later runs use too.
  bool atDeadline = false;
  bool hidesCopiers = false;  // `parlor similar --anonymous`

  std::string download;      // A hash of its uploads.
  std::string doubt;         // Why it looked wrong beside the download before it, if it did.
  bool isConfirmed = false;  // A person has said that it is right.

  Exercise load() const;
  bool isWholeClass() const { return !classHash.empty() && shard.count == 1; }
};

class GradeFolder {
 public:
  // Makes the folder if need be, and waits until no other run is using it.
  explicit GradeFolder(fs::path path);
  ~GradeFolder();

  // The same for a folder that must hold a finished run; else it throws UsageError.
  static GradeFolder existing(const fs::path& path);
  static bool isFinished(const fs::path& path);

  // Whether there is nothing in this folder but folders of grades, or what is to become one.
  static bool holdsOnlyGrades(const fs::path& path);

  const fs::path& path() const { return path_; }
  fs::path cache() const { return path_ / ".parlor/cache"; }

  // Written last, so it is there only if a run has finished.
  std::optional<RunRecord> record() const { return recordIn(path_); }
  void setRecord(const RunRecord& record) const;

  // These two need no lock. The first is empty for a folder with no finished run.
  static std::optional<RunRecord> recordIn(const fs::path& path);
  static std::vector<Result> resultsIn(const fs::path& path, int jobs);

  std::vector<Result> results(int jobs) const {
    return resultsIn(path_, jobs);
  }  // Sorted by student.

  // What those results were made from.
  std::vector<HandIn> handIns(const std::vector<Result>& results, int jobs) const;
  void setHandIn(const std::string& student, const HandIn* handIn) const;  // Null for none.

  void keepSubmission(const std::string& hash, const Files& files) const;
  Files submission(const Result& result) const;  // Throws UsageError if a graded one is gone.
  Files submissionIfKept(const Result& result) const;

  std::set<std::string> uploadTags() const;  // Of every submission that it has kept.

  // Copies a student's reports to earlier/, unless the last copy there is the same.
  void keepReports(const std::string& student) const;
  void removeReports(const std::string& student) const;

  // People may edit grades.csv and the feedback. These are the files, by their paths in the folder,
  // that have changed since they were last noted.
  Strings editedFiles(int jobs) const;
  void forgetFiles() const;
  void noteFiles(Strings lines, int jobs) const;
  static fs::path notesIn(
      const fs::path& path);  // Every run that gets to its end writes this anew.
  // Moves a file of the folder to earlier/.
  void setAside(const fs::path& file) const;

 private:
  void close() const;

  fs::path path_;
  Descriptor lock_;
};

}  // namespace parlor
