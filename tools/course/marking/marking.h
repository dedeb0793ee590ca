// `parlor mark`: pages on which staff mark by hand. docs/marking.md says how they are used.
#pragma once

#include "tools/course/publish/grade_folder.h"

namespace parlor {

struct MarkingOptions {
  Strings markers;  // None for a single page.
  bool anonymous = false;
  fs::path sheets;  // The policy's folder marks/.
};

// Writes marking/MARKER.html, and returns what to tell the instructor. Throws UsageError.
std::string writeMarkingPages(const Exercise& exercise, const std::vector<Result>& results,
                              const GradeFolder& folder, const MarkingOptions& options);

}  // namespace parlor
