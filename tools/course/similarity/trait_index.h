// Which works have each trait of one kind, and from that how much any two of them share.
#pragma once

#include "tools/course/similarity/traits.h"

namespace parlor {

class TraitIndex {
 public:
  TraitIndex() = default;
  TraitIndex(const std::vector<Hashes>& byWork, const std::vector<size_t>& families);

  // From 0 to 1, for each work after `first`. The others' are 0.
  std::vector<float> likenessesOf(size_t first) const;

 private:
  // A stretch of holders_.
  struct Stretch {
    uint32_t start = 0;
    uint32_t end = 0;
    float weight = 0;
  };

  void addTrait(const std::vector<uint32_t>& holders, float weight);

  std::vector<uint32_t> holders_;  // Of the traits that count and are shared.

  // By work.
  std::vector<float> totals_;                   // The weight of all its traits.
  std::vector<float> roots_;                    // The fourth root of that.
  std::vector<std::vector<Stretch>> sharedBy_;  // The later holders of each of its traits.
};

}  // namespace parlor
