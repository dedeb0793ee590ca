// The rows of the page's list, in which a ring of any size takes one.
#pragma once

#include "tools/course/similarity/ranking.h"

namespace parlor {

struct Ring {
  std::vector<size_t> works;  // Two or more, rising.
  double score = 0;           // Of its best pair.
};

// Independent programs reach less than this all the time.
inline constexpr double kLowestListed = 0.2;

// Best first, and of equals the largest. Works that high scores join are one ring. A weaker link
// between two rings is listed once, as its best pair.
std::vector<Ring> ringsOf(const std::vector<Pair>& pairs, size_t works);

}  // namespace parlor
