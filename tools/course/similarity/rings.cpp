#include "tools/course/similarity/rings.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace parlor {

std::vector<Ring> ringsOf(const std::vector<Pair>& pairs, size_t works) {
  std::vector<size_t> ringOf(works);
  std::iota(ringOf.begin(), ringOf.end(), 0);
  std::vector<Ring> rings;
  for (size_t work = 0; work < works; ++work) rings.push_back({{work}});
  std::set<std::pair<size_t, size_t>> linked;
  for (const Pair& pair : pairs) {
    size_t to = ringOf[pair.first];
    size_t from = ringOf[pair.second];
    if (to == from || pair.score < kLowestListed) continue;
    if (pair.score < kHighScore) {
      if (!pair.through && linked.insert(std::minmax(to, from)).second)
        rings.push_back({{pair.first, pair.second}, pair.score});
      continue;
    }
    if (rings[to].works.size() < rings[from].works.size()) std::swap(to, from);
    rings[to].score = std::max({rings[to].score, rings[from].score, pair.score});
    for (const size_t work : rings[from].works) {
      ringOf[work] = to;
      rings[to].works.push_back(work);
    }
    rings[from].works.clear();
  }
  std::erase_if(rings, [](const Ring& it) { return it.works.size() < 2; });
  for (Ring& ring : rings) std::ranges::sort(ring.works);
  std::ranges::stable_sort(rings, std::greater(),
                           [](const Ring& it) { return std::pair(it.score, it.works.size()); });
  return rings;
}

}  // namespace parlor
