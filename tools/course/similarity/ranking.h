// Ranks the pairs of a class by the rare traits that they share. docs/similarity.md has the method.
#pragma once

#include <optional>

#include "tools/course/similarity/trait_index.h"
#include "tools/course/systems/identity.h"

namespace parlor {

struct Candidate {
  Identity who;
  Files code;
  bool isOutside = false;  // Of a past term or the web: it is compared only with the class.
  std::string group;
  std::map<std::string, std::string> wrongOutputs;  // The message of each failed test, by its name.
};

struct Pair {
  size_t first = 0;  // Indexes of works; the first is the lower.
  size_t second = 0;
  double score = 0;               // From 0 to 1.
  std::optional<size_t> through;  // If the score comes from a third work that both resemble.
};

class Ranking {
 public:
  Ranking(std::vector<Candidate> works, const Files& starter, int jobs = 1);

  const std::vector<Candidate>& works() const { return works_; }
  const std::vector<Pair>& pairs() const { return pairs_; }  // Best first.

  const TraitIndex& shapes() const { return shapes_; }
  const TraitIndex& words() const { return words_; }

 private:
  std::vector<Pair> pairsOf(size_t first) const;
  void joinRings();

  std::vector<Candidate> works_;
  TraitIndex shapes_;
  TraitIndex wordings_;
  TraitIndex words_;  // No part of a score, since new comments would water it down.
  std::vector<Pair> pairs_;
};

}  // namespace parlor
