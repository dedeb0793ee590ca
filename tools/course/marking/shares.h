// Shares a class out among its markers.
#pragma once

#include <map>

#include "tools/course/results/result.h"

namespace parlor {

// One piece of work to mark, and all who get its marks. They point into the results.
struct Work {
  std::vector<const Result*> members;  // The first one uploaded it.
  std::string team;                    // The same for all the works of one group.
};

// In the order of the results. Those who handed nothing in have none.
std::vector<Work> worksOf(const std::vector<Result>& results);

using Shares = std::map<std::string, std::string>;  // Each student's marker.

// Whoever has one of these markers in `earlier` keeps them. Each other group goes to the marker who
// has the fewest works.
Shares shareOut(const std::vector<Work>& works, const Strings& markers, const Shares& earlier);

}  // namespace parlor
