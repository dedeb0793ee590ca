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

  const fs::path& path() const { return path_; }
  fs::path cache() const { return path_ / ".parlor/cache"; }

  // Written last, so it is there only if a run has finished.
  std::optional<RunRecord> record() const;
  void setRecord(const RunRecord& record) const;

  std::vector<Result> results(int jobs) const;  // Sorted by student.

  // What those results were made from.
  std::vector<HandIn> handIns(const std::vector<Result>& results, int jobs) const;
  void setHandIn(const HandIn& handIn) const;

  void keepSubmission(const std::string& hash, const Files& files) const;
  Files submission(const Result& result) const;  // Throws UsageError if a graded one is gone.
  Files submissionIfKept(const Result& result) const;

  // Moves a student's reports to earlier/.
  void setAside(const std::string& student) const;

 private:
  fs::path path_;
  Descriptor lock_;
};

}  // namespace parlor
