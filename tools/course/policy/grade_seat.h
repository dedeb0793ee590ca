// One student's grade, once the policy's rows have been sorted out.
#pragma once

#include "tools/course/policy/grade_class.h"
#include "tools/course/policy/lateness.h"

namespace parlor {

// All that is to be said of one seat.
struct SeatPolicy {
  std::vector<Mark> marks;  // As currentRows() gives them.
  Extensions extensions;
  std::vector<EarlierScore> earlier;
  Decisions forEveryone;
};

Result gradeSeat(const Policy& policy, const Rubric& rubric, const Seat& seat,
                 const SeatPolicy& own);

}  // namespace parlor
