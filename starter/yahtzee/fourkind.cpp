#include "fourkind.h"

#include "die.h"

constexpr int kAlike = 4;

FourKind::FourKind() : ScoreEntry("four of a kind") {}

int FourKind::calcScore(const DiceGroup& dice) const {
  for (int face = 1; face <= kDieFaces; face++) {
    if (dice.count(face) >= kAlike) {
      return dice.sum();
    }
  }
  return 0;
}
