// Piles of 3, 4 and 5, and the last bean loses.
#include "starter/nim/referee/habits.h"

namespace nim {
namespace {

TEST(standard_game, StartsWithThreeFourAndFiveAndPlayerOne) {
  Match match = start();
  match.position.board = {3, 4, 5};
  match.position.turn = 1;
  if (match.position.start != match.position.board) {
    match.dialogue.fail("the board A: 3, B: 4, C: 5, but read " + describe(match.position.start));
  }
  match.checkSettings();
}

TEST(standard_game, WhoeverTakesTheLastBeanLoses) {
  dependOnAnEnding();
  for (const int first : {1, 2}) {
    Match match = start();
    match.take({match.biggestPile(), first});
    match.position.lastBeanWins = false;
    match.checkSettings();
  }
}

}  // namespace
}  // namespace nim
