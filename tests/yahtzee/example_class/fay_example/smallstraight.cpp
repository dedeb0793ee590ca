// Fay Example
#include "smallstraight.h"

#include <algorithm>

SmallStraight::SmallStraight() : ScoreEntry("small straight") {}

int SmallStraight::calcScore(const DiceGroup& dice) const {
  int d[5];
  for (int i = 0; i < 5; i++) d[i] = dice.value(i);
  std::sort(d, d + 5);
  for (int i = 0; i < 2; i++) {
    if (d[i + 1] == d[i] + 1 && d[i + 2] == d[i] + 2 && d[i + 3] == d[i] + 3) return 30;
  }
  return 0;
}
