// Yahtzee, by Bo Example
#include "fullhouse.h"

#include "die.h"

constexpr int kFullHousePoints = 25;

FullHouse::FullHouse() : ScoreEntry("full house") {}

int FullHouse::calcScore(const DiceGroup& dice) const {
  int squares = 0;
  for (int face = 1; face <= kDieFaces; face++) squares += dice.count(face) * dice.count(face);
  return squares == 13 ? kFullHousePoints : 0;
}
