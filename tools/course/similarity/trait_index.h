// Which works have each trait of one kind, and from that how much any two of them share.
#pragma once

#include "tools/course/similarity/traits.h"

namespace parlor {

class TraitIndex {
 public:
  TraitIndex() = default;
  explicit TraitIndex(std::vector<Hashes> byWork);

  // How many works share the trait; 0 if it is one work's own, the starter's, or too common to
  // count.
  size_t holders(uint64_t hash) const;

  // From 0 to 1, for each work after `first`. The others' are 0.
  std::vector<double> likenessesOf(size_t first) const;

 private:
  // A stretch of holders_.
  struct Stretch {
    uint32_t start = 0;
    uint32_t end = 0;
    float weight = 0;
  };

  // Of the traits that count and are shared, in the order of their hashes.
  Hashes hashes_;
  std::vector<Stretch> stretches_;
  std::vector<uint32_t> holders_;

  // By work.
  std::vector<double> totals_;                  // The weight of all its traits.
  std::vector<std::vector<Stretch>> sharedBy_;  // The later holders of each of its traits.
};

}  // namespace parlor
