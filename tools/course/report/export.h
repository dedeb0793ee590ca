// Takes results to other systems; see docs/export.md. Each function returns what to tell the
// instructor, and throws UsageError, before it writes anything, if it cannot be sure of its input.
#pragma once

#include <functional>

#include "tools/course/results/result.h"

namespace parlor {

// Copies the instructor's Canvas, Moodle, Blackboard or Brightspace gradebook to `filled`, changing
// only the cells of one column. With an empty `column` it takes the only one, or the one that is
// named after the exercise.
std::string fillGradebook(const std::vector<Result>& results, const fs::path& gradebook,
                          const std::string& column, const fs::path& filled);

// Packs the feedback pages of the output folder `out` for Moodle's "Upload multiple feedback files
// in a zip".
std::string writeMoodleFeedback(const std::vector<Result>& results, const fs::path& out,
                                const fs::path& zip);

// The same for Canvas's "Re-upload submissions", which attaches each file to a comment.
std::string writeCanvasFeedback(const std::vector<Result>& results, const fs::path& out,
                                const fs::path& zip);

// Lays out the students' code for JPlag, MOSS and Dolos in a new or empty folder. `filesOf` gives
// what a student handed in; it is not asked about the missing, the unreadable or a group's copies.
std::string writeSimilarityLayout(const Exercise& exercise, const std::vector<Result>& results,
                                  const std::function<Files(const Result&)>& filesOf,
                                  const fs::path& folder);

}  // namespace parlor
