// What `parlor similar` writes.
#pragma once

#include "tools/course/similarity/ranking.h"

namespace parlor {

std::string similarityCsv(const Ranking& ranking);

// With `anonymous`, the page calls the students by numbers and leaves out their comments.
std::string similarityHtml(const Ranking& ranking, bool anonymous);

}  // namespace parlor
