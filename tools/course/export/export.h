// Takes results to other systems; see docs/export.md. Each function returns what to tell the
// instructor, and throws UsageError, before it writes anything, if it cannot be sure of its input.
#pragma once

#include <functional>

#include "tools/course/results/result.h"

namespace parlor {

struct FilledGradebook {
  std::string text;
  bool isComplete = true;  // Or else a result and a row were left over, and may belong together.
};

// Copies the instructor's Canvas, Moodle, Blackboard or Brightspace gradebook to `filled`, changing
// only the cells of one column, and none whose grade is open. With an empty `column` it takes the
// only one, or the one that is named after the exercise.
FilledGradebook fillGradebook(const std::vector<Result>& results, const fs::path& gradebook,
                              const std::string& column, const fs::path& filled);

struct ColumnToFill {
  Strings names;  // The first that fits a column counts.
  std::vector<Result> results;
  bool isRequired = false;  // If not, a gradebook may lack it.
};

// The same for a term's columns.
FilledGradebook fillGradebook(const std::vector<ColumnToFill>& columns, const fs::path& gradebook,
                              const fs::path& filled);

// Packs the feedback pages of the output folder `out` for Moodle's "Upload multiple feedback files
// in a zip". Open grades are left out.
std::string writeMoodleFeedback(const std::vector<Result>& results, const fs::path& out,
                                const fs::path& zip);

// The same for Canvas's "Re-upload submissions", which attaches each file to a comment.
std::string writeCanvasFeedback(const Exercise& exercise, const std::vector<Result>& results,
                                const fs::path& out, const fs::path& zip);

inline constexpr std::string_view kMoodleOrder =
    "Upload the grades before any feedback zip, or Moodle skips them as out of date.\n";

// Lays out the students' code for JPlag, MOSS and Dolos in a new or empty folder. `filesOf` gives
// what a student handed in; it is not asked about the missing, the unreadable or a group's copies.
std::string writeSimilarityLayout(const Exercise& exercise, const std::vector<Result>& results,
                                  const std::function<Files(const Result&)>& filesOf,
                                  const fs::path& folder);

// How these reports end: lists of students under headings, in the order in which those came up.
class Remarks {
 public:
  void add(const std::string& heading, const std::string& line) {
    if (!contains(headings_, heading)) headings_.push_back(heading);
    lines_[heading].push_back(printable(line));
  }

  std::string text() const {
    std::string text;
    for (const std::string& heading : headings_) {
      text += cat("\n", heading, ":\n  ", join(lines_.at(heading), "\n  "), "\n");
    }
    return text;
  }

 private:
  Strings headings_;
  std::map<std::string, Strings> lines_;
};

}  // namespace parlor
