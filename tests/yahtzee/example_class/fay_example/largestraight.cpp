// Fay Example
#include "largestraight.h"

LargeStraight::LargeStraight() : ScoreEntry("large straight") {}

int LargeStraight::calcScore(const DiceGroup& dice) const {
  int counts[6] = {};
  for (int i = 0; i < 5; i++) counts[dice.value(i)]++;
  return counts[2] == 1 && counts[3] == 1 && counts[4] == 1 && counts[5] == 1 ? 40 : 0;
}
