// Ranks the pairs of a class by the rare traits that they share. docs/similarity.md has the method.
#pragma once

#include <optional>

#include "tools/course/similarity/traits.h"
#include "tools/course/systems/identity.h"

namespace parlor {

// One student's code, or an outsider's, with what decides whom it may be paired with.
struct ComparedCode {
  Identity who;  // It has no id if the code is all of its source.
  Files code;
  std::string source;  // Of code from outside, which is compared only with the class.
  std::string group;
  std::map<std::string, std::string> wrongOutputs;  // The message of each failed test, by its name.
  std::vector<Identity> members;                    // The others for whom it was handed in.

  bool isOutside() const { return !source.empty(); }
  std::string label(const std::string& name) const;  // "last_term.zip/NAME" for an outsider.
};

// Whether two students worked together, so that their code may be alike. `Student` has a `who` and
// a `group`.
template <typename Student>
bool arePartners(const Student& one, const Student& other) {
  if (!one.group.empty() && one.group == other.group) return true;
  return contains(one.who.partners, other.who.student) ||
         contains(other.who.partners, one.who.student);
}

struct Pair {
  size_t first = 0;  // Indexes of works; the first is the lower.
  size_t second = 0;
  double score = 0;               // From 0 to 1.
  std::optional<size_t> through;  // If the score comes from a third work that both resemble.
};

// What the ranking found out about one work.
struct BestMatch {
  bool isRanked = false;  // Not if it adds almost nothing to the starter.
  uint64_t digest = 0;    // As in Traits.
  Strings rareWords;      // Those that just one other work has.
};

inline constexpr double kHighScore = 0.5;

struct Ranking {
  std::vector<ComparedCode> works;
  std::vector<BestMatch> standings;  // By work.
  std::vector<Pair> pairs;           // Best first. Their number is in proportion to the works'.
};

Ranking rankPairs(std::vector<ComparedCode> works, const Files& starter, int jobs = 1);

}  // namespace parlor
