// The final score, and the bonus.
#include "tests/yahtzee/referee/turns.h"

namespace parlor::yahtzee {
namespace {

constexpr const char* kOpenEntryHint =
    "getScore() of an open entry is -1. Do not add that to the total.";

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

  Game game = leftAfter("66626");
  const Totals remarks = remarksIn(game.lines(), leftAfter("66666").lines());
  const Totals totals = totalsIn(game.lines(), remarks);
  const Totals plain = plainTotalsIn(game.lines(), remarks);
  const int score = game.card()[kUpperEntries - 1].score.value_or(0);
  if (!totals.empty() && (plain.empty() ? totals : plain).back() < score) {
    const Failure failure =
        game.dialogue().failure(cat("a total of ", score, " so far"), kOpenEntryHint);
    if (mayShowTotal(game.lines(), score)) cannotJudge(failure);
    throw Failure(failure);
  }
}

TEST(final_score, AddsUpTheCardWithNoBonusAt62) {
  expectFinalScore(
      {{2, 3, 3, 3, 3, 3}, {}, "The bonus needs a sum of 63. Only entries 1 to 6 count for it."});
  expectNoEarlyTotalFallsShort();
}

TEST(final_score, AddsTheBonusAt63) {
  expectFinalScore(
      {{3, 3, 3, 3, 3, 3}, {}, "Exactly 63 is enough for the bonus. Add 35, only once."});
}

TEST(final_score, AddsTheBonusAbove63) {
  expectFinalScore({{4, 3, 3, 3, 3, 3}, {7}, "63 or more gives the bonus. Add 35, only once."});
  expectFinalScore({{5, 5, 5, 5, 5, 5}, {2, 1, 8}, "The bonus is 35. Add it only once."});
}

TEST(final_score, AddsABonusThatIsWonWithTheLastEntry) {
  expectFinalScore({{3, 3, 3, 3, 3, 3},
                    {1, 2, 3, 4, 5, 6},
                    "Do you calculate the bonus after the last score is on the card?"});
}

}  // namespace
}  // namespace parlor::yahtzee
