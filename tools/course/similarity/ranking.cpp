#include "tools/course/similarity/ranking.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <unordered_map>

#include "tools/course/similarity/families.h"
#include "tools/course/similarity/trait_index.h"
#include "tools/engine/process/parallel.h"

namespace parlor {
namespace {

constexpr size_t kFewestOwnTokens = 50;  // About six lines.
constexpr size_t kMostCandidates = 50;   // Of one work, among the later ones.
constexpr size_t kMostInARing = 16;
constexpr double kThroughAThird = 0.7;
constexpr size_t kPairsPerWork = 25;  // On average.
constexpr size_t kFewestPairsOfAWork = 5;

using Works = std::vector<ComparedCode>;

bool mayPair(const ComparedCode& first, const ComparedCode& second) {
  if (first.isOutside() || second.isOutside()) return first.isOutside() != second.isOutside();
  return !arePartners(first, second);
}

bool isBetterPair(const Pair& a, const Pair& b) {
  return std::tie(b.score, a.first, a.second, a.through) <
         std::tie(a.score, b.first, b.second, b.through);
}

// Best first, and each with its highest score.
void settlePairs(std::vector<Pair>& pairs, size_t works) {
  std::vector<std::vector<Pair>> byFirst(works);
  for (const Pair& pair : pairs) byFirst[pair.first].push_back(pair);
  pairs.clear();
  for (const std::vector<Pair>& own : byFirst) {
    std::map<size_t, Pair> best;
    for (const Pair& pair : own) {
      Pair& kept = best.try_emplace(pair.second, pair).first->second;
      if (isBetterPair(pair, kept)) kept = pair;
    }
    for (const auto& [second, pair] : best) pairs.push_back(pair);
  }
  std::ranges::sort(pairs, isBetterPair);
}

std::vector<BestMatch> standingsOf(const std::vector<Traits>& traits) {
  std::unordered_map<std::string_view, int> holders;
  for (const Traits& own : traits) {
    for (const std::string& word : own.words) ++holders[word];
  }
  std::vector<BestMatch> standings;
  for (const Traits& own : traits) {
    BestMatch& standing = standings.emplace_back(BestMatch{!own.shapes.empty(), own.digest});
    std::ranges::copy_if(own.words, std::back_inserter(standing.rareWords),
                         [&](const std::string& word) { return holders[word] == 2; });
  }
  return standings;
}

// Pairs each work with the first few of its set that it may be paired with. That joins a set of
// any size, with pairs in proportion to it.
template <typename SetOf>
void joinSets(Ranking& ranking, SetOf setOf, double score) {
  std::map<uint64_t, std::vector<size_t>> sets;
  for (size_t work = 0; work < ranking.works.size(); ++work) {
    if (ranking.standings[work].isRanked) sets[setOf(work)].push_back(work);
  }
  for (const auto& [key, members] : sets) {
    for (const size_t work : members) {
      size_t joined = 0;
      for (const size_t other : members) {
        if (other == work || !mayPair(ranking.works[work], ranking.works[other])) continue;
        ranking.pairs.push_back({std::min(work, other), std::max(work, other), score});
        if (++joined == kMostInARing) break;
      }
    }
  }
}

// Each work's best pairs with later works. Of a large family, the first few stand for the rest.
std::vector<Pair> scoredPairs(const Works& works, std::vector<Traits> traits,
                              const std::vector<size_t>& families, int jobs) {
  std::array<std::vector<Hashes>, 2> byKind;
  std::map<std::pair<size_t, bool>, size_t> sizes;
  for (size_t work = 0; work < works.size(); ++work) {
    if (++sizes[{families[work], works[work].isOutside()}] > kMostInARing) traits[work] = {};
    byKind[0].push_back(std::move(traits[work].shapes));
    byKind[1].push_back(std::move(traits[work].wordings));
  }
  std::array<TraitIndex, 2> indexes;
  inParallel(indexes.size(), jobs, [&](size_t kind) {
    indexes[kind] = TraitIndex(byKind[kind], families);
    byKind[kind].clear();
  });

  std::vector<std::vector<Pair>> byFirst(works.size());
  inParallel(works.size(), jobs, [&](size_t first) {
    const std::vector<float> byShape = indexes[0].likenessesOf(first);
    const std::vector<float> byWording = indexes[1].likenessesOf(first);
    std::vector<Pair>& best = byFirst[first];
    for (size_t second = first + 1; second < works.size(); ++second) {
      const Pair pair = {first, second, (byShape[second] + byWording[second]) / 2};
      const double least = best.size() < kMostCandidates ? 0 : best.back().score;
      if (pair.score <= least || !mayPair(works[first], works[second])) continue;
      best.insert(std::ranges::upper_bound(best, pair, isBetterPair), pair);
      if (best.size() > kMostCandidates) best.pop_back();
    }
  });
  std::vector<Pair> pairs;
  for (const std::vector<Pair>& own : byFirst) pairs.insert(pairs.end(), own.begin(), own.end());
  return pairs;
}

// Two disguises of one program may have little left in common. So two works that both resemble a
// third score at least a part of the weaker of those links.
void joinThroughThirds(Ranking& ranking) {
  struct Link {
    size_t work;
    double score;
  };
  std::vector<std::vector<Link>> nearest(ranking.works.size());  // Best first.
  for (const Pair& pair : ranking.pairs) {
    for (const auto& [from, to] : {std::pair(pair.first, pair.second), {pair.second, pair.first}}) {
      if (nearest[from].size() < kMostInARing) nearest[from].push_back({to, pair.score});
    }
  }
  for (size_t third = 0; third < nearest.size(); ++third) {
    const std::vector<Link>& links = nearest[third];
    for (size_t weaker = 1; weaker < links.size(); ++weaker) {
      for (size_t stronger = 0; stronger < weaker; ++stronger) {
        const auto [first, second] = std::minmax(links[stronger].work, links[weaker].work);
        if (!mayPair(ranking.works[first], ranking.works[second])) continue;
        ranking.pairs.push_back({first, second, kThroughAThird * links[weaker].score, third});
      }
    }
  }
}

// Keeps each work's best few, and then the best of the rest as far as there is room.
void keepInProportion(std::vector<Pair>& pairs, size_t works) {
  std::vector<size_t> counts(works);
  std::vector<Pair> kept;
  std::vector<Pair> rest;
  for (const Pair& pair : pairs) {
    const size_t place = std::min(++counts[pair.first], ++counts[pair.second]);
    (place <= kFewestPairsOfAWork ? kept : rest).push_back(pair);
  }
  rest.resize(std::min(rest.size(), kPairsPerWork * works - kept.size()));
  pairs.clear();
  std::ranges::merge(kept, rest, std::back_inserter(pairs), isBetterPair);
}

}  // namespace

std::string ComparedCode::label(const std::string& name) const {
  return cat(source, source.empty() || who.student.empty() ? "" : "/",
             who.student.empty() ? "" : name);
}

Ranking rankPairs(Works works, const Files& starter, int jobs) {
  const Traits given = traitsOf(starter);
  std::vector<Traits> traits(works.size());
  inParallel(works.size(), jobs, [&](size_t i) {
    Traits own = traitsOf(works[i].code, given);
    own.outlines = Hashes();
    if (own.ownTokens >= kFewestOwnTokens) traits[i] = std::move(own);
  });
  const std::vector<size_t> families = familiesOf(traits);

  Ranking ranking = {std::move(works), standingsOf(traits)};
  const size_t size = ranking.works.size();
  ranking.pairs = scoredPairs(ranking.works, std::move(traits), families, jobs);
  joinSets(ranking, [&](size_t work) { return families[work]; }, kHighScore);
  joinSets(ranking, [&](size_t work) { return ranking.standings[work].digest; }, 1);
  settlePairs(ranking.pairs, size);
  joinThroughThirds(ranking);
  settlePairs(ranking.pairs, size);
  keepInProportion(ranking.pairs, size);
  return ranking;
}

}  // namespace parlor
