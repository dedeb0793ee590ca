// The plainest copies, which `parlor grade` flags by itself.
#pragma once

#include "tools/course/results/result.h"
#include "tools/course/similarity/traits.h"

namespace parlor {

// The score in similarity.csv from which a pair is worth a look.
inline constexpr double kAlikeScore = 0.5;

class CodePrinter {
 public:
  explicit CodePrinter(const Exercise& exercise);

  CodePrint printOf(const Files& files) const;  // Several threads may call it.

 private:
  Traits starter_;
  Hashes reference_;
};

// Adds to the `review` of each result that is a copy.
void flagCopies(const std::vector<HandIn>& handIns, std::vector<Result>& results);

}  // namespace parlor
