#include "tools/course/similarity/trait_index.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace parlor {
namespace {

struct Holding {
  uint64_t hash = 0;
  uint32_t work = 0;
};

// By hash, and then by work.
std::vector<Holding> holdingsOf(std::vector<Hashes> byWork) {
  size_t count = 0;
  for (const Hashes& hashes : byWork) count += hashes.size();
  std::vector<Holding> holdings;
  holdings.reserve(count);
  for (uint32_t work = 0; work < byWork.size(); ++work) {
    for (const uint64_t hash : std::exchange(byWork[work], {})) holdings.push_back({hash, work});
  }
  std::ranges::sort(holdings, [](const Holding& a, const Holding& b) {
    return a.hash != b.hash ? a.hash < b.hash : a.work < b.work;
  });
  return holdings;
}

float weightOf(size_t holders, size_t works) {
  const double rarity =
      std::log(static_cast<double>(works + 2) / static_cast<double>(std::max<size_t>(holders, 2)));
  return static_cast<float>(rarity * rarity);
}

// The smaller program counts three times in this geometric mean, since a copier pads what they
// took.
double meanOf(double first, double second) {
  return std::sqrt(std::min(first, second) * std::sqrt(first * second));
}

}  // namespace

TraitIndex::TraitIndex(std::vector<Hashes> byWork)
    : totals_(byWork.size()), sharedBy_(byWork.size()) {
  // The upper bound keeps the work in proportion to the class.
  const size_t mostHolders = std::clamp<size_t>(totals_.size() / 2, 5, 100);
  const std::vector<Holding> holdings = holdingsOf(std::move(byWork));
  for (size_t start = 0, end = 0; start < holdings.size(); start = end) {
    while (end < holdings.size() && holdings[end].hash == holdings[start].hash) ++end;
    if (end - start > mostHolders) continue;
    const float weight = weightOf(end - start, totals_.size());
    for (size_t i = start; i < end; ++i) totals_[holdings[i].work] += weight;
    if (end - start == 1) continue;

    const auto first = static_cast<uint32_t>(holders_.size());
    for (size_t i = start; i < end; ++i) holders_.push_back(holdings[i].work);
    const auto last = static_cast<uint32_t>(holders_.size());
    hashes_.push_back(holdings[start].hash);
    stretches_.push_back({first, last, weight});
    for (uint32_t i = first; i + 1 < last; ++i)
      sharedBy_[holders_[i]].push_back({i + 1, last, weight});
  }
}

size_t TraitIndex::holders(uint64_t hash) const {
  const auto found = std::ranges::lower_bound(hashes_, hash);
  if (found == hashes_.end() || *found != hash) return 0;
  const Stretch& stretch = stretches_[found - hashes_.begin()];
  return stretch.end - stretch.start;
}

std::vector<double> TraitIndex::likenessesOf(size_t first) const {
  std::vector<double> shared(totals_.size());
  for (const Stretch& later : sharedBy_[first]) {
    for (uint32_t i = later.start; i < later.end; ++i) shared[holders_[i]] += later.weight;
  }
  for (size_t second = first + 1; second < shared.size(); ++second) {
    if (shared[second] > 0) shared[second] /= meanOf(totals_[first], totals_[second]);
  }
  return shared;
}

}  // namespace parlor
