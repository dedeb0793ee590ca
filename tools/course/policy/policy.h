// The course's decisions: roster, deadline, marks and voided tests. docs/policy.md has the files.
#pragma once

#include <cctz/time_zone.h>

#include "tools/course/people/directory.h"
#include "tools/course/results/result.h"
#include "tools/formats/moment.h"

namespace parlor {

// Times are held as the course's own clocks show them, so that a day late is a calendar day also
// when the clocks change.
struct Calendar {
  DateOrder order = DateOrder::kUnknown;
  std::optional<cctz::time_zone> zone;

  long long local(const Moment& moment) const;  // Throws BadValue if it needs `zone` and has none.
  long long read(std::string_view text) const { return local(parseMoment(text, order)); }
};

struct LateRule {
  long long grace = 0;      // Seconds.
  long long period = kDay;  // Each one that has begun costs `percent`.
  double percent = 0;
  double mostPercent = 100;
  bool ofEarned = false;                 // Or else of the full score.
  std::optional<long long> zeroAfter;    // Seconds.
  std::optional<long long> whenUntimed;  // Seconds, for work that is marked late but has no time.
};

// The start of each row that is about a student or a group.
struct Subject {
  std::string who;
  std::string place;  // The file and row.
};

struct Extension : Subject {
  std::optional<long long> extra;  // Seconds.
  std::optional<long long> deadline;
  std::optional<long long> submitted;  // Takes the place of the download's time.
};

inline constexpr std::string_view kTotal = "(total)";
inline constexpr std::string_view kAdjust = "(adjust)";

struct Mark : Subject {
  std::string task;  // An id, kTotal or kAdjust.
  double points = 0;
  std::string reason;
  std::string upload;  // The uploadTag() of the work that was marked, if the sheet says.
};

struct LineComment : Subject {
  Comment comment;
};

struct VoidedTest {
  std::string task;
  std::string test;  // Empty for all of the task's.
  std::string place;
};

struct Policy {
  Calendar calendar;
  std::optional<long long> deadline;
  std::optional<LateRule> late;
  Strings required;  // Manual tasks without whose mark the score is 0.
  std::vector<VoidedTest> voided;
  Directory roster;
  std::vector<Extension> extensions;
  std::vector<Mark> marks;
  std::vector<LineComment> comments;
};

// Reads whichever of policy.yaml, roster.csv, extensions.csv, marks.csv and marks/*.csv the folder
// has. An absent folder is the empty policy. A mistake throws a UsageError that names its file and
// row.
Policy readPolicy(const fs::path& folder, const Rubric& rubric);

}  // namespace parlor
