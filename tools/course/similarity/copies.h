// The plainest copies, which `parlor grade` flags by itself.
#pragma once

#include "tools/course/results/result.h"
#include "tools/course/similarity/traits.h"

namespace parlor {

class CopyFinder {
 public:
  CopyFinder(const Exercise& exercise, size_t uploads);

  // Several threads may call it, each for uploads of its own.
  void look(size_t upload, const Files& files);

  // Adds to the `review` of each copy. `handIns` are in the order of the uploads.
  void flag(std::vector<HandIn>& handIns) const;

 private:
  struct Print {
    uint64_t digest = 0;  // Of its own shapes; 0 if they are so few that right answers coincide.
    bool isReference = false;
  };

  Hashes starter_;
  Hashes reference_;
  std::vector<Print> prints_;
};

}  // namespace parlor
