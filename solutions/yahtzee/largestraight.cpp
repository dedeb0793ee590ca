// Author: Robin Example
#include "largestraight.h"

#include "longestrun.h"

constexpr int kLargeStraightRun = 5;
constexpr int kLargeStraightPoints = 40;

LargeStraight::LargeStraight() : ScoreEntry("large straight") {}

int LargeStraight::calcScore(const DiceGroup& dice) const {
  return longestRun(dice) >= kLargeStraightRun ? kLargeStraightPoints : 0;
}
