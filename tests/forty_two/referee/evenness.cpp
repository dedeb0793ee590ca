#include "tests/forty_two/referee/evenness.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor::forty_two {
namespace {

constexpr double kKinds = std::tuple_size_v<Counts>;
constexpr double kFairChance = 1 / kKinds;

// These give the logarithm of what a bet has won.

double betOnOneNumber(double count, double total, double timesAsLikely) {
  const double chance = timesAsLikely / (kKinds - 1 + timesAsLikely);
  return count * std::log(chance / kFairChance) +
         (total - count) * std::log((1 - chance) / (1 - kFairChance));
}

// On all chances at once, weighted by a Dirichlet distribution around the fair ones.
double betOnAnyChances(const Counts& counts, double total) {
  constexpr double kWeight = 20;
  double won = std::lgamma(kKinds * kWeight) - std::lgamma(kKinds * kWeight + total);
  for (const int count : counts) won += std::lgamma(kWeight + count) - std::lgamma(kWeight);
  return won - total * std::log(kFairChance);
}

}  // namespace

Evenness evennessOf(const Counts& counts) {
  constexpr double kProof = 1e11;
  constexpr double kLost = 0.05;
  constexpr double kMostNumbers = 10'000;
  const double total = std::accumulate(counts.begin(), counts.end(), 0);
  const auto [fewest, most] = std::ranges::minmax(counts);
  const double best = std::max({betOnOneNumber(most, total, 2), betOnOneNumber(fewest, total, 0.5),
                                betOnAnyChances(counts, total)});
  if (best >= std::log(kProof)) return Evenness::kUneven;
  return best <= std::log(kLost) || total >= kMostNumbers ? Evenness::kEven : Evenness::kNeedsMore;
}

}  // namespace parlor::forty_two
