// The setting `piles 5`.
#include "tests/nim/referee/settings.h"

namespace parlor::nim {
namespace {

constexpr int kCounts[] = {5, 1, 2, 9};

// A game of so many piles, in which a bean has been taken from each.
Match takeFromEach(int piles) {
  Match match = start({cat("piles ", piles)});
  for (int pile = 0; pile < piles; ++pile) match.take({pile, 1});
  return match;
}

TEST(piles, LaysOutPilesFromThreeUpwards) {
  for (const int piles : kCounts) takeFromEach(piles);
}

TEST(piles, RefusesAPileBeyondTheLast) {
  dependOnPileChecks();
  for (const int piles : kCounts) {
    Match match = takeFromEach(piles);
    match.refuse(moveName({piles, 1}), cat("There is no pile ", pileName(piles), " now"));
    match.take();
  }
}

TEST(piles, EndsWhenAllThePilesAreEmpty) {
  dependOnAnEnding();
  for (const int piles : kCounts) takeFromEach(piles).finish();
}

TEST(piles, ForgetsWhatThePilesHeld) { expectToWork({"piles 5", "piles 2", "piles 4"}); }

TEST(piles, ForgetsASizeThatWasSet) {
  dependOnSettings({"beans A 9"});
  expectToWork({"beans A 9", "piles 5"});
  expectToWork({"beans A 9", cat("piles ", habits().board.size())});
}

TEST(piles, StartsTheGameAgain) { checkOnce("piles", restartsTheGame); }
TEST(piles, KeepsTheOtherSettings) { checkOnce("piles", keepsOtherSettings); }
TEST(piles, RefusesBadValues) { expectBadValuesRefused("piles"); }

}  // namespace
}  // namespace parlor::nim
