// Writes similarity.html and similarity.csv, and keeps those of a folder of grades current.
#pragma once

#include <functional>

#include "tools/course/publish/outside_sets.h"

namespace parlor {

struct ComparisonOptions {
  bool anonymous = false;
  int jobs = 1;
  std::function<void(std::string_view)> tell;  // What was passed over.
};

// With only the files that are compared.
ComparedCode workOf(const Identity& who, Files files, const ComparisonOptions& options);

// One for each student, but for those who are members of another's.
std::vector<ComparedCode> worksOf(const GradeFolder& folder, const std::vector<Result>& results,
                                  const ComparisonOptions& options);

// Throws UsageError if either file in `out` is not Parlor's to replace.
void guardComparison(const fs::path& out);

// Compares the works with each other, the reference and the sets, for a folder that a user named.
void writeComparison(const Exercise& exercise, std::vector<ComparedCode> works,
                     std::vector<OutsideSet> sets, const fs::path& out,
                     const ComparisonOptions& options);

// Not for a shard, or for one upload that is alone in its folder, unless `parlor similar` has been
// there.
bool needsComparison(const GradeFolder& folder, const RunRecord& record,
                     const std::vector<Result>& results);

// The same in a folder of grades, with the sets that it remembers. It does nothing if nothing that
// the files are made from has changed. A user's own file of either name stays.
void updateComparison(const Exercise& exercise, const GradeFolder& folder,
                      const std::vector<Result>& results, const ComparisonOptions& options);

}  // namespace parlor
