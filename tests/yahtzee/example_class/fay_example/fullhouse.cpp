// Fay Example
#include "fullhouse.h"

#include "die.h"

constexpr int kFullHousePoints = 25;

FullHouse::FullHouse() : ScoreEntry("full house") {}

int FullHouse::calcScore(const DiceGroup& dice) const {
  bool hasThree = false;
  bool hasPair = false;
  for (int face = 1; face <= kDieFaces; face++) {
    hasThree = hasThree || dice.count(face) == 3;
    hasPair = hasPair || dice.count(face) == 2;
  }
  return hasThree && hasPair ? kFullHousePoints : 0;
}
