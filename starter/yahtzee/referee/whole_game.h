// Plays all thirteen turns, and reads the final score.
#pragma once

#include <array>

#include "starter/yahtzee/referee/turns.h"

namespace parlor::yahtzee {

// A whole game to play.
struct Plan {
  std::array<int, kUpperEntries> counts;  // How many dice score in each upper entry.
  std::vector<int> last;                  // These entries are left to the end, in this order.
  std::string hint;
};

// Plays the plan, and compares the final score with the card's own scores.
void expectFinalScore(const Plan& plan);

}  // namespace parlor::yahtzee
