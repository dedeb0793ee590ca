// Piles of 3, 4 and 5, and the last bean loses.
#include "tests/nim/referee/habits.h"

namespace parlor::nim {
namespace {

TEST(standard_game, StartsWithThreeFourAndFiveAndPlayerOne) {
  Match match = start();
  match.position.board = {3, 4, 5};
  match.position.turn = 1;
  if (match.position.start != match.position.board) {
    match.dialogue.fail("the board A: 3, B: 4, C: 5, but we read " +
                        describe(match.position.start));
  }
  match.checkSettings();
}

TEST(standard_game, WhoeverTakesTheLastBeanLoses) {
  if (!habits().wrongEnding) dependOnAnEnding();
  Demands demands = habits().demands;
  demands.ending = true;
  for (const int first : {1, 2}) {
    Match match = startWith(demands);
    match.take({match.biggestPile(), first});
    match.position.lastBeanWins = false;
    match.checkSettings();
  }
}

}  // namespace
}  // namespace parlor::nim
