#include "tools/course/similarity/ranking.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace parlor {
namespace {

constexpr size_t kMostPairsOfAWork = 100;

// A trait that several works have: its stretch of the index.
struct Shared {
  uint32_t start = 0;
  uint32_t count = 0;
};

bool mayPair(const Candidate& first, const Candidate& second) {
  if (first.isOutside || second.isOutside) return first.isOutside != second.isOutside;
  if (!first.group.empty() && first.group == second.group) return false;
  return !contains(first.who.partners, second.who.student) &&
         !contains(second.who.partners, first.who.student);
}

// The smaller program counts for more, since a copier pads what they took.
double scoreOf(double shared, double first, double second) {
  constexpr double kOfTheSmaller = 0.75;
  return shared / std::pow(std::min(first, second), kOfTheSmaller) /
         std::pow(std::max(first, second), 1 - kOfTheSmaller);
}

void keepBest(std::vector<Pair>& pairs, size_t most) {
  std::ranges::stable_sort(pairs, std::greater(), &Pair::score);
  pairs.resize(std::min(pairs.size(), most));
}

}  // namespace

Ranking::Ranking(std::vector<Candidate> works, const Files& starter)
    : works_(std::move(works)),
      // The upper bound keeps the work in proportion to the class.
      mostHolders_(std::clamp<size_t>(works_.size() / 2, 5, 100)) {
  const Hashes given = hashesOf(starter);
  for (uint32_t work = 0; work < works_.size(); ++work) {
    for (const uint64_t hash : hashesOf(works_[work].code, given)) index_.push_back({hash, work});
  }
  std::ranges::sort(index_);

  const auto weight = [&](size_t holders) {
    const double rarity = std::log(static_cast<double>(works_.size() + 2) /
                                   static_cast<double>(std::max<size_t>(holders, 2)));
    return rarity * rarity;
  };
  std::vector<double> totals(works_.size());
  std::vector<std::vector<Shared>> sharedBy(works_.size());
  for (uint32_t start = 0, end = 0; start < index_.size(); start = end) {
    while (end < index_.size() && index_[end].hash == index_[start].hash) ++end;
    const uint32_t count = end - start;
    for (uint32_t i = start; i < end && count <= mostHolders_; ++i) {
      totals[index_[i].work] += weight(count);
      if (i + 1 < end) sharedBy[index_[i].work].push_back({start, count});
    }
  }
  for (size_t first = 0; first < works_.size(); ++first) {
    std::vector<double> sums(works_.size());
    for (const Shared& trait : sharedBy[first]) {
      const double worth = weight(trait.count);
      for (const Holding& holding : std::span(&index_[trait.start], trait.count))
        sums[holding.work] += worth;
    }
    std::vector<Pair> own;
    for (size_t second = first + 1; second < works_.size(); ++second) {
      if (sums[second] == 0 || !mayPair(works_[first], works_[second])) continue;
      own.push_back({first, second, scoreOf(sums[second], totals[first], totals[second])});
    }
    keepBest(own, kMostPairsOfAWork);
    pairs_.insert(pairs_.end(), own.begin(), own.end());
  }
  keepBest(pairs_, pairs_.size());
}

size_t Ranking::holders(uint64_t hash) const {
  const size_t count = std::ranges::equal_range(index_, hash, {}, &Holding::hash).size();
  return count <= mostHolders_ ? count : 0;
}

}  // namespace parlor
