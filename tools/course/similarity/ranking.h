// Ranks the pairs of a class by the rare traits that they share. docs/similarity.md has the method.
#pragma once

#include "tools/course/similarity/traits.h"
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
  double score = 0;  // From 0 to 1.
};

class Ranking {
 public:
  Ranking(std::vector<Candidate> works, const Files& starter);

  const std::vector<Candidate>& works() const { return works_; }
  const std::vector<Pair>& pairs() const {
    return pairs_;
  }  // Best first; at most 100 for each work.

  // How many works have the trait; 0 if it is the starter's, or too common to count.
  size_t holders(uint64_t hash) const;

 private:
  struct Holding {
    uint64_t hash = 0;
    uint32_t work = 0;
    auto operator<=>(const Holding&) const = default;
  };

  std::vector<Candidate> works_;
  std::vector<Holding> index_;  // Sorted.
  size_t mostHolders_ = 0;
  std::vector<Pair> pairs_;
};

}  // namespace parlor
