#include "tools/course/similarity/ranking.h"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "tools/engine/process/parallel.h"

namespace parlor {
namespace {

constexpr size_t kMostPairsOfAWork = 100;
constexpr size_t kMostInARing = 16;
constexpr double kThroughAThird = 0.7;

bool mayPair(const Candidate& first, const Candidate& second) {
  if (first.isOutside || second.isOutside) return first.isOutside != second.isOutside;
  if (!first.group.empty() && first.group == second.group) return false;
  return !contains(first.who.partners, second.who.student) &&
         !contains(second.who.partners, first.who.student);
}

void keepBest(std::vector<Pair>& pairs, size_t most) {
  std::ranges::stable_sort(pairs, std::greater(), &Pair::score);
  pairs.resize(std::min(pairs.size(), most));
  pairs.shrink_to_fit();
}

}  // namespace

Ranking::Ranking(std::vector<Candidate> works, const Files& starter, int jobs)
    : works_(std::move(works)) {
  const TraitHashes given = hashesOf(starter);
  std::vector<TraitHashes> traits(works_.size());
  inParallel(works_.size(), jobs, [&](size_t i) { traits[i] = hashesOf(works_[i].code, given); });

  const std::array kinds = {std::pair(&shapes_, &TraitHashes::shapes),
                            std::pair(&wordings_, &TraitHashes::wordings),
                            std::pair(&words_, &TraitHashes::words)};
  inParallel(kinds.size(), jobs, [&](size_t i) {
    const auto [index, kind] = kinds[i];
    std::vector<Hashes> byWork;
    for (TraitHashes& own : traits) byWork.push_back(std::move(own.*kind));
    *index = TraitIndex(std::move(byWork));
  });

  std::vector<std::vector<Pair>> byFirst(works_.size());
  inParallel(works_.size(), jobs, [&](size_t first) { byFirst[first] = pairsOf(first); });
  for (const std::vector<Pair>& own : byFirst) pairs_.insert(pairs_.end(), own.begin(), own.end());
  keepBest(pairs_, pairs_.size());
  joinRings();
}

// Its best pairs with later works.
std::vector<Pair> Ranking::pairsOf(size_t first) const {
  const std::vector<double> byShape = shapes_.likenessesOf(first);
  const std::vector<double> byWording = wordings_.likenessesOf(first);
  std::vector<Pair> pairs;
  for (size_t second = first + 1; second < works_.size(); ++second) {
    const double score = (byShape[second] + byWording[second]) / 2;
    if (score > 0 && mayPair(works_[first], works_[second]))
      pairs.push_back({first, second, score});
  }
  keepBest(pairs, kMostPairsOfAWork);
  return pairs;
}

// Two disguises of one program may have little left in common. So two works that both resemble a
// third score at least a part of the weaker of those links.
void Ranking::joinRings() {
  struct Link {
    size_t work;
    double score;
  };
  std::vector<std::vector<Link>> nearest(works_.size());  // Best first.
  for (const Pair& pair : pairs_) {
    for (const auto& [from, to] : {std::pair(pair.first, pair.second), {pair.second, pair.first}}) {
      if (nearest[from].size() < kMostInARing) nearest[from].push_back({to, pair.score});
    }
  }
  for (size_t third = 0; third < works_.size(); ++third) {
    const std::vector<Link>& links = nearest[third];
    for (size_t weaker = 1; weaker < links.size(); ++weaker) {
      for (size_t stronger = 0; stronger < weaker; ++stronger) {
        const auto [first, second] = std::minmax(links[stronger].work, links[weaker].work);
        if (!mayPair(works_[first], works_[second])) continue;
        pairs_.push_back({first, second, kThroughAThird * links[weaker].score, third});
      }
    }
  }
  keepBest(pairs_, pairs_.size());
  std::unordered_set<size_t> listed;
  std::erase_if(pairs_, [&](const Pair& pair) {
    return !listed.insert(pair.first * works_.size() + pair.second).second;
  });
}

}  // namespace parlor
