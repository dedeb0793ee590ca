#include "threekind.h"

#include "die.h"

constexpr int kAlike = 3;

ThreeKind::ThreeKind() : ScoreEntry("three of a kind") {}

int ThreeKind::calcScore(const DiceGroup& dice) const {
  for (int face = 1; face <= kDieFaces; face++) {
    if (dice.count(face) >= kAlike) {
      return dice.sum();
    }
  }
  return 0;
}
