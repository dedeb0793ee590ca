/* Ada Example */
#include "fullhouse.h"

#include "die.h"

constexpr int kFullHousePoints = 25;

FullHouse::FullHouse() : ScoreEntry("full house") {}

int FullHouse::calcScore(const DiceGroup& dice) const {
  int differentFaces = 0;
  for (int face = 1; face <= kDieFaces; face++) {
    if (dice.count(face) > 0) {
      differentFaces++;
    }
    if (dice.count(face) >= 4) {
      return 0;
    }
  }
  return differentFaces <= 2 ? kFullHousePoints : 0;
}
