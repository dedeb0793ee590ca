// The task `own_tests`: the student's cases, against straights with the bugs that the page lists.
#include <algorithm>
#include <set>

#include "tests/yahtzee/referee/wrong_straights.h"

namespace parlor::yahtzee {
namespace {

bool isRising(const std::string& dice) { return std::ranges::is_sorted(dice); }
size_t faces(const std::string& dice) { return std::set(dice.begin(), dice.end()).size(); }

bool shows(const std::string& dice, std::string_view run) {
  return run.find_first_not_of(dice) == std::string::npos;
}

void expectStrictSmallCaught(const Rule& misses, const std::string& what) {
  expectCaught([&](const auto& dice) { return isSmall(dice) && !misses(dice); }, isLarge,
               "a small straight that gives 0 " + what);
}

void expectStrictLargeCaught(const Rule& misses, const std::string& what) {
  expectCaught(
      isSmall, [&](const auto& dice) { return isLarge(dice) && !misses(dice); },
      "a large straight that gives 0 " + what);
}

TEST(own_tests, CatchASmallStraightThatMissesTheLowestRun) {
  expectStrictSmallCaught([](const auto& dice) { return shows(dice, "1234"); },
                          "when the dice have 1, 2, 3 and 4");
}

TEST(own_tests, CatchASmallStraightThatMissesTheHighestRun) {
  expectStrictSmallCaught([](const auto& dice) { return shows(dice, "3456"); },
                          "when the dice have 3, 4, 5 and 6");
}

TEST(own_tests, CatchASmallStraightThatTripsOverAPair) {
  expectStrictSmallCaught([](const auto& dice) { return faces(dice) == 4; },
                          "when two dice have the same face");
}

TEST(own_tests, CatchASmallStraightThatTripsOverAGap) {
  expectStrictSmallCaught([](const auto& dice) { return faces(dice) == 5 && !isLarge(dice); },
                          "when there is a gap between the four in a row and the fifth die");
}

TEST(own_tests, CatchASmallStraightThatRefusesFiveInARow) {
  expectStrictSmallCaught(isLarge, "for five in a row");
}

TEST(own_tests, CatchASmallStraightThatNeedsTheDiceInOrder) {
  expectStrictSmallCaught(std::not_fn(isRising), "when the dice are not in order from low to high");
}

TEST(own_tests, CatchASmallStraightThatTakesThreeInARow) {
  const Rule threeInARow = [](const std::string& dice) {
    const std::set shown(dice.begin(), dice.end());
    return isSmall(dice) ||
           contains(splitWords("123 234 345 456 1235 1236 1345 1456 2346 2456 12356 12456"),
                    std::string(shown.begin(), shown.end()));
  };
  expectCaught(threeInARow, isLarge, "a small straight that gives 30 for three in a row");
}

TEST(own_tests, CatchASmallStraightThatTakesAnyFourFaces) {
  expectCaught([](const auto& dice) { return faces(dice) >= 4; }, isLarge,
               "a small straight that gives 30 for any four different faces");
}

TEST(own_tests, CatchALargeStraightThatMissesOneToFive) {
  expectStrictLargeCaught([](const auto& dice) { return shows(dice, "1"); }, "for 1 to 5");
}

TEST(own_tests, CatchALargeStraightThatMissesTwoToSix) {
  expectStrictLargeCaught([](const auto& dice) { return shows(dice, "6"); }, "for 2 to 6");
}

TEST(own_tests, CatchALargeStraightThatNeedsTheDiceInOrder) {
  expectStrictLargeCaught(std::not_fn(isRising), "when the dice are not in order from low to high");
}

TEST(own_tests, CatchALargeStraightThatTakesFourInARow) {
  expectCaught(isSmall, isSmall, "a large straight that gives 40 for four in a row");
}

TEST(own_tests, CatchALargeStraightThatTakesAnyFiveFaces) {
  expectCaught(
      isSmall, [](const auto& dice) { return faces(dice) == 5; },
      "a large straight that gives 40 for any five different faces");
}

}  // namespace
}  // namespace parlor::yahtzee
