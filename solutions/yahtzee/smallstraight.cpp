// Author: Robin Example
#include "smallstraight.h"

#include "longestrun.h"

constexpr int kSmallStraightRun = 4;
constexpr int kSmallStraightPoints = 30;

SmallStraight::SmallStraight() : ScoreEntry("small straight") {}

int SmallStraight::calcScore(const DiceGroup& dice) const {
  return longestRun(dice) >= kSmallStraightRun ? kSmallStraightPoints : 0;
}
