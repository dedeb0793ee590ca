#include "fivekind.h"

#include "die.h"

constexpr int kAlike = 5;
constexpr int kYahtzeePoints = 50;

FiveKind::FiveKind() : ScoreEntry("YAHTZEE") {}

int FiveKind::calcScore(const DiceGroup& dice) const {
  for (int face = 1; face <= kDieFaces; face++) {
    if (dice.count(face) >= kAlike) {
      return kYahtzeePoints;
    }
  }
  return 0;
}
