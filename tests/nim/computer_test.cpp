// What grading tries of the computer, beyond tests/nim/referee: perfect play in whole games.
#include <algorithm>

#include "tests/nim/referee/opponent.h"

namespace parlor::nim {
namespace {

// Whether the player to move loses against perfect play, with two players who take 1 to `limit`.
bool isLost(const Board& board, int limit, bool lastBeanWins) {
  int nimSum = 0;
  bool small = true;
  for (const int beans : board) {
    nimSum ^= beans % (limit + 1);
    small &= beans % (limit + 1) <= 1;
  }
  return nimSum == (small && !lastBeanWins ? 1 : 0);
}

// The limit that the computer plays to. A game whose limit for people is not 3 has paid for
// that in legal_moves, and its computer may be perfect at the game that it really plays.
int limitInForce() {
  static const int limit = [] {
    const Board& board = habits().board;
    for (int most = *std::max_element(board.begin(), board.end()); most > 1; --most) {
      if (!habits().demands.exactMaximum &&
          passes([&] { Opponent({}, isLost, most).playGames(20); })) {
        return most;
      }
    }
    return kStandardLimit;
  }();
  return limit;
}

void expectPerfectWith(const Strings& settings) {
  dependOnAFairEnding();
  dependOnAGameWith(settings);
  Opponent(settings, isLost).playGames(6);
}

TEST(computer, NeverLetsAWonGameGo) { Opponent({}, isLost, limitInForce()).playGames(50); }

TEST(computer, PlaysPerfectlyUnderOtherSettings) {
  dependOnAFairEnding();
  dependOnSettings({otherRule()});
  dependOnLasting(otherRule());
  Opponent({otherRule()}, isLost, limitInForce()).playGames(30);
}

TEST(computer, PlaysPerfectlyWithALowLimit) { expectPerfectWith({"take 1 2"}); }
TEST(computer, PlaysPerfectlyWithAHighLimit) { expectPerfectWith({"take 1 4"}); }
TEST(computer, PlaysPerfectlyOnMorePiles) { expectPerfectWith({"piles 5"}); }
TEST(computer, PlaysPerfectlyOnABigPile) { expectPerfectWith({"beans A 14"}); }
TEST(computer, PlaysPerfectlyWithALimitAndARule) { expectPerfectWith({"take 1 2", otherRule()}); }
TEST(computer, PlaysPerfectlyWithALimitAndABigPile) {
  expectPerfectWith({"beans A 14", "take 1 5"});
}

}  // namespace
}  // namespace parlor::nim
