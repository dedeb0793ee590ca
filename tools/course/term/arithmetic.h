// How a term's total comes about. docs/course.md gives the rules in words.
#pragma once

#include "tools/course/policy/course.h"

namespace parlor {

struct Share {
  double percent = 0;
  double weight = 1;
};

// Which to drop so that the weighted mean of the others is highest. One always stays.
std::vector<bool> dropsAmong(const std::vector<Share>& shares, size_t count);

struct Total {
  std::vector<std::optional<double>> categories;  // In percent; nothing where nothing counts.
  std::optional<double> percent;
  std::vector<bool> isDropped;  // For each assignment.
};

// `percents` has one for each assignment; nothing for one that does not count.
Total totalOf(const Course& course, const std::vector<std::optional<double>>& percents);

// The least percentage on each of the `remaining` assignments with which the total reaches `goal`.
// Nothing if 100 is not enough.
std::optional<double> percentNeeded(const Course& course,
                                    std::vector<std::optional<double>> percents,
                                    const std::vector<size_t>& remaining, double goal);

// One student's late work.
struct LateWork {
  Timing timing;
  int mostDays = 0;  // That the bank may pay for it.
  bool earnsSomething = true;
};

// A payment for each, in the order given. The bank pays in the order of the deadlines.
std::vector<Payment> payLateDays(int bankDays, const std::vector<LateWork>& works);

}  // namespace parlor
