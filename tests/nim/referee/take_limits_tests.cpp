// The setting `take 2 4`.
#include "tests/nim/referee/settings.h"

namespace parlor::nim {
namespace {

void dependOnExactLimits() {
  dependOn(habits().demands.exactMinimum && habits().demands.exactMaximum,
           "the standard game to refuse 0 beans and 4 beans (see legal_moves)");
}

// The first pile that can be taken in part.
Move wholePile() {
  const Board& board = habits().board;
  const int pile = board.front() == 1 && board.size() > 1 ? 1 : 0;
  return {pile, board[pile]};
}

// Two above the pile, so that a minimum that is out by one does not fail here too.
Match startAbove(Move whole) {
  return start({cat("take ", whole.beans + 2, " ", whole.beans + 3)});
}

TEST(take_limits, KeepsToTheNewLimits) { expectToWork({"take 3 4"}); }

TEST(take_limits, KeepsToNarrowAndWideLimits) {
  dependOnExactLimits();
  for (const std::string limits : {"take 2 4", "take 1 2", "take 1 1", "take 2 2", "take 1 5"})
    expectToWork({limits});
  expectToWork({"take 3 4", "take 1 2"});
  expectToWork({"take 1 2", "take 3 4"});
}

TEST(take_limits, KeepsToLimitsOfTwoDigits) {
  dependOnExactLimits();
  dependOnSettings({"beans A 20", "take 2 4"});
  expectToWork({"beans A 20", "take 10 12"});
  expectToWork({"beans A 20", "take 20 20"});
}

TEST(take_limits, APileBelowTheMinimumIsTakenWholeOrNotAtAll) {
  const Move whole = wholePile();
  Match match = startAbove(whole);
  for (int part = 1; part < whole.beans; ++part) {
    match.refuse(moveName({whole.pile, part}),
                 "This pile is below the minimum, so a move must take all of it");
  }
  match.take(whole);
}

TEST(take_limits, APileBelowTheMinimumGivesNoMoreThanItHolds) {
  dependOnCountChecks();
  const Move whole = wholePile();
  Match match = startAbove(whole);
  match.refuse(moveName({whole.pile, whole.beans + 2}), "That is more than the pile has");
  match.take(whole);
  if (beansOn(match.position.board) > 0)
    match.refuse(moveName({whole.pile, 0}), cat("Pile ", pileName(whole.pile), " is empty"));
}

TEST(take_limits, AGameWithAMinimumCanBeFinished) {
  dependOnAnEnding();
  start({"take 3 4"}).finish();
}

TEST(take_limits, AWholePileAboveTheMaximumIsStillTooMany) {
  expectToWork({"take 3 4"});
  dependOn("legal_moves", "AllowsThreeButNoMore");
  Match match = start({"take 1 1"});
  const Move whole = {match.biggestPile(), habits().board[match.biggestPile()]};
  match.refuse(moveName(whole), "That is above the maximum of 1");
}

TEST(take_limits, StartsTheGameAgain) { checkOnce("take_limits", restartsTheGame); }
TEST(take_limits, KeepsTheOtherSettings) { checkOnce("take_limits", keepsOtherSettings); }
TEST(take_limits, RefusesBadValues) { expectBadValuesRefused("take_limits"); }

}  // namespace
}  // namespace parlor::nim
