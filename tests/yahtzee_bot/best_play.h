// The best possible play, by dynamic programming from the last turn back to the first.
#pragma once

#include <vector>

#include "tests/yahtzee_bot/referee/scoring.h"

namespace parlor::bot {

// The points that are still to be expected from each position at the start of a turn.
class Table {
 public:
  static Table solve();
  explicit Table(std::string_view bytes);
  std::string bytes() const;

  double at(Position position) const { return values_[indexOf(position)]; }

 private:
  Table() = default;
  static size_t indexOf(Position it) { return it.used * (kBonusFrom + 1) + it.upper; }

  std::vector<float> values_ = std::vector<float>((kBonusFrom + 1) << kEntries);
};

inline constexpr size_t kHands = 462;  // Of none to five dice, in no order.

// The points to be expected after each choice in one turn, with the best play from then on.
class Turn {
 public:
  Turn(const Table& table, Position position);

  double atStart() const { return frozen_[2][0]; }
  double ifFrozen(std::string_view faces, int rollsLeft) const;
  double ifFilled(int entry, int points) const;

 private:
  const Table& table_;
  Position position_;
  std::array<std::array<double, kHands>, 3>
      frozen_;  // By the rolls that follow the next, and the hand.
};

}  // namespace parlor::bot
