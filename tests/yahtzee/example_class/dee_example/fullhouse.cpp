// DEE EXAMPLE
#include "fullhouse.h"

#include "die.h"

constexpr int kFullHousePoints = 25;

FullHouse::FullHouse() : ScoreEntry("full house") {}

int FullHouse::calcScore(const DiceGroup& dice) const {
  int differentFaces = 0;
  for (int face = 1; face <= kDieFaces; face++) {
    if (dice.count(face) >= 2) {
      differentFaces += dice.count(face) == 5 ? 0 : dice.count(face);
    }
  }
  return differentFaces == 5 ? kFullHousePoints : 0;
}
