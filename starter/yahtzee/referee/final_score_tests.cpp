// The final score, and the bonus.
#include "starter/yahtzee/referee/whole_game.h"

namespace parlor::yahtzee {
namespace {

constexpr const char* kOpenEntryHint =
    "getScore() of an open entry is -1, but it adds nothing to the total.";

// A game whose input has ended after these dice were scored in sixes.
Game leftAfter(const std::string& dice) {
  Game game = Game::endingTurnsOn({dice});
  game.rollOut();
  game.score(game.card()[kUpperEntries - 1]);
  game.endInput();
  return game;
}

// A total that is shown early may lag a turn behind or leave the bonus out, but never falls short.
void expectNoEarlyTotalFallsShort() {
  const Game fresh = Game::endingTurnsOn({});
  const Totals atFirst = totalsIn(fresh.lines());
  if (!atFirst.empty() && atFirst.back() < 0) fresh.fail("a total of 0 so far", kOpenEntryHint);

  const Game game = leftAfter("66626");
  const Totals totals = totalsIn(game.lines(), remarksIn(game.lines(), leftAfter("66666").lines()));
  const int score = game.card()[kUpperEntries - 1].score.value_or(0);
  if (!totals.empty() && totals.back() < score) {
    game.fail(cat("a total of ", score, " so far"), kOpenEntryHint);
  }
}

TEST(final_score, AddsUpTheCardWithNoBonusAt62) {
  expectFinalScore({{2, 3, 3, 3, 3, 3}, {}, "The bonus takes 63, in entries 1 to 6 alone."});
  expectNoEarlyTotalFallsShort();
}

TEST(final_score, AddsTheBonusAt63) {
  expectFinalScore({{3, 3, 3, 3, 3, 3}, {}, "Exactly 63 earns 35 more, once."});
}

TEST(final_score, AddsTheBonusAbove63) {
  expectFinalScore({{4, 3, 3, 3, 3, 3}, {7}, "Anything from 63 up earns 35 more, once."});
  expectFinalScore({{5, 5, 5, 5, 5, 5}, {2, 1, 8}, "The bonus is 35, and is added once."});
}

TEST(final_score, AddsABonusThatIsWonWithTheLastEntry) {
  expectFinalScore({{3, 3, 3, 3, 3, 3},
                    {1, 2, 3, 4, 5, 6},
                    "Is the bonus judged after the last score is on the card?"});
}

}  // namespace
}  // namespace parlor::yahtzee
