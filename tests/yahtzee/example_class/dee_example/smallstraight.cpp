// DEE EXAMPLE
#include "smallstraight.h"

SmallStraight::SmallStraight() : ScoreEntry("small straight") {}

int SmallStraight::calcScore(const DiceGroup& dice) const {
  auto has = [&](int face) { return dice.count(face) > 0; };
  return has(3) && has(4) && ((has(1) && has(2)) || (has(2) && has(5)) || (has(5) && has(6))) ? 30 : 0;
}
