// Example, Cy
#include "fullhouse.h"

constexpr int kFullHousePoints = 25;

FullHouse::FullHouse() : ScoreEntry("full house") {}

int FullHouse::calcScore(const DiceGroup& dice) const {
  const int first = dice.count(dice.value(0));
  return dice.faces().size() == 2 && (first == 2 || first == 3) ? kFullHousePoints : 0;
}
