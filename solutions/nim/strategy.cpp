// Perfect play, by Bouton's theorem with a limit on the take.
#include "strategy.h"

#include <algorithm>

namespace {

constexpr int kSolvedPlayers = 2;

// Whether the player to move loses against perfect play.
//
// Any take can be answered so that the two add up to maxTake + 1, so only each pile's remainder
// matters. A position is lost when the remainders XOR to 0. Misere play differs only once no
// remainder is above 1: players then take turns to use up the 1s, and an odd number of them loses.
bool isLost(const Game& game) {
  int nimSum = 0;
  int largest = 0;
  for (const int beans : game.piles) {
    const int remainder = beans % (game.rules.maxTake + 1);
    nimSum ^= remainder;
    largest = std::max(largest, remainder);
  }
  if (game.rules.winRule == WinRule::kLastBeanLoses && largest <= 1) {
    return nimSum == 1;
  }
  return nimSum == 0;
}

}  // namespace

bool isSolved(const Rules& rules) {
  return rules.players.size() == kSolvedPlayers && rules.minTake == 1;
}

std::optional<Move> winningMove(const Game& game) {
  if (!isSolved(game.rules)) {
    return std::nullopt;
  }
  for (const Move move : legalMoves(game)) {
    if (isLost(afterMove(game, move))) {
      return move;
    }
  }
  return std::nullopt;
}

Move computerMove(const Game& game) {
  const auto biggest = std::max_element(game.piles.begin(), game.piles.end());
  const Move stall = {.pile = static_cast<int>(biggest - game.piles.begin()),
                      .beans = std::min(game.rules.minTake, *biggest)};
  return winningMove(game).value_or(stall);
}
