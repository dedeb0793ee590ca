// Example, Cy
#include "threekind.h"

#include "die.h"

const char* const kNames[] = {"three of a kind", "four of a kind", "YAHTZEE"};

ThreeKind::ThreeKind(int count) : ScoreEntry(kNames[count - 3]), count_(count) {}

int ThreeKind::calcScore(const DiceGroup& dice) const {
  for (int face = 1; face <= kDieFaces; face++) {
    if (dice.count(face) >= count_) {
      return count_ == 5 ? 50 : dice.sum();
    }
  }
  return 0;
}
