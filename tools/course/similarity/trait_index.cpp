#include "tools/course/similarity/trait_index.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>
#include <utility>

namespace parlor {
namespace {

float weightOf(size_t holders, size_t all) {
  const double rarity =
      std::log(static_cast<double>(all + 2) / static_cast<double>(std::max<size_t>(holders, 2)));
  return static_cast<float>(rarity * rarity);
}

size_t countFamilies(const std::vector<Hashes>& byWork, const std::vector<size_t>& families) {
  std::set<size_t> found;
  for (size_t work = 0; work < byWork.size(); ++work) {
    if (!byWork[work].empty()) found.insert(families[work]);
  }
  return found.size();
}

}  // namespace

TraitIndex::TraitIndex(const std::vector<Hashes>& byWork, const std::vector<size_t>& families)
    : totals_(byWork.size()), sharedBy_(byWork.size()) {
  const size_t all = countFamilies(byWork, families);
  // The upper bound keeps the work in proportion to the class.
  const size_t mostHolders = std::clamp<size_t>(all / 2, 5, 100);
  std::vector<size_t> done(byWork.size());       // How many of each work's traits are.
  std::vector<size_t> lastTrait(byWork.size());  // That each family was counted for.
  size_t trait = 0;
  // The hashes are taken by their first byte, so that the table fits the processor's cache.
  for (uint64_t slice = 0; slice <= UINT8_MAX; ++slice) {
    std::unordered_map<uint64_t, std::vector<uint32_t>> byHash;
    for (uint32_t work = 0; work < byWork.size(); ++work) {
      const Hashes& hashes = byWork[work];
      for (size_t& i = done[work]; i < hashes.size() && hashes[i] >> 56 == slice; ++i)
        byHash[hashes[i]].push_back(work);
    }
    for (const auto& [hash, holders] : byHash) {
      ++trait;
      size_t count = 0;
      for (const uint32_t work : holders)
        count += std::exchange(lastTrait[families[work]], trait) == trait ? 0 : 1;
      if (count <= mostHolders) addTrait(holders, weightOf(count, all));
    }
  }
  for (const float total : totals_) roots_.push_back(std::sqrt(std::sqrt(total)));
}

void TraitIndex::addTrait(const std::vector<uint32_t>& holders, float weight) {
  for (const uint32_t work : holders) totals_[work] += weight;
  if (holders.size() == 1) return;
  const auto first = static_cast<uint32_t>(holders_.size());
  holders_.insert(holders_.end(), holders.begin(), holders.end());
  const auto last = static_cast<uint32_t>(holders_.size());
  for (uint32_t i = first; i + 1 < last; ++i)
    sharedBy_[holders_[i]].push_back({i + 1, last, weight});
}

std::vector<float> TraitIndex::likenessesOf(size_t first) const {
  std::vector<float> shared(totals_.size());
  for (const Stretch later : sharedBy_[first]) {
    for (uint32_t i = later.start; i < later.end; ++i) shared[holders_[i]] += later.weight;
  }
  for (size_t second = first + 1; second < shared.size(); ++second) {
    // A geometric mean in which the smaller program counts three times, since a copier pads what
    // they took.
    const float smaller = std::min(roots_[first], roots_[second]);
    const float mean = smaller * smaller * roots_[first] * roots_[second];
    if (mean > 0) shared[second] = std::min(1.0F, shared[second] / mean);
  }
  return shared;
}

}  // namespace parlor
