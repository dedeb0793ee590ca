/* Ada Example */
#include "smallstraight.h"

#include <set>

SmallStraight::SmallStraight() : ScoreEntry("Small Straight") {}

int SmallStraight::calcScore(const DiceGroup& dice) const {
  std::set<int> sorted;
  for (int i = 0; i < dice.size(); i++) sorted.insert(dice.value(i));
  int run = 0, previous = -1;
  for (int face : sorted) {
    run = face == previous + 1 ? run + 1 : 1;
    if (run == 4) return 30;
    previous = face;
  }
  return 0;
}
