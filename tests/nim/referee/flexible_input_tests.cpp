// Moves typed in other ways.
#include <algorithm>

#include "tests/nim/referee/habits.h"

namespace parlor::nim {
namespace {

// Plays each pile with a move spelled by `spell` from its letter and count.
void expectUnderstood(const std::function<std::string(std::string, int)>& spell) {
  const Board& board = habits().board;
  const int most = habits().demands.exactMaximum ? kStandardLimit : 2;
  for (int pile = 0; pile < std::ssize(board); ++pile) {
    Match match = start();
    const Move move = {pile, playsPlainly() ? std::min(most - pile % most, board[pile]) : 1};
    match.take(move, spell(pileName(pile), move.beans));
    match.take();
  }
}

TEST(flexible_input, TakesALowerCaseLetter) {
  expectUnderstood([](auto letter, int count) { return cat(lowerCase(letter), count); });
}

TEST(flexible_input, TakesASpaceInTheMove) {
  expectUnderstood([](auto letter, int count) { return cat(letter, " ", count); });
}

TEST(flexible_input, TakesTheNumberFirst) {
  expectUnderstood([](auto letter, int count) { return cat(count, letter); });
}

}  // namespace
}  // namespace parlor::nim
