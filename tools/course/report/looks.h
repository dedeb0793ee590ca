// What staff should look at, and in which order.
#pragma once

#include "tools/course/results/result.h"

namespace parlor {

inline constexpr std::string_view kCopyFlag = "Its code is ";  // How the flags for copies begin.

// Why staff should look at this result, in printable text; usually nothing.
Strings reasonsToLook(const Result& result);

// The flags that are of one kind.
struct LookGroup {
  struct Entry {
    const Result* result = nullptr;
    std::string reason;
  };
  enum Urgency { kNoScore, kUnreadable, kMayChangeGrade, kOther, kMissing };

  std::string title;
  Urgency urgency = kMissing;  // Of its most urgent entry.
  std::vector<Entry> entries;
};

// The most urgent first. They point into `results`.
std::vector<LookGroup> groupLooks(const std::vector<Result>& results);

// The open grades, with a group for each reason, the commonest first.
std::vector<LookGroup> groupOpenGrades(const std::vector<Result>& results);

// "ada, ben and 3 more"
std::string studentsOf(const LookGroup& group, size_t most);

}  // namespace parlor
