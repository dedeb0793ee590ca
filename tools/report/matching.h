#pragma once

#include "tools/model/result.h"
#include "tools/report/gradebook.h"

namespace parlor {

struct Match {
  enum class Kind { kNone, kId, kName, kUnsure };
  Kind kind = Kind::kNone;
  size_t student = 0;  // In Gradebook::students, for kId and kName.
};

// The row of each result. An id decides where one fits, and a name only where none does. Whoever
// fits two rows, or a row that another fits equally well, is kUnsure.
std::vector<Match> matchStudents(const Gradebook& book, const std::vector<Result>& results);

}  // namespace parlor
