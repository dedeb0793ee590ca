// Yahtzee, by Bo Example
#ifndef LARGE_H
#define LARGE_H
#include "smallstraight.h"

struct LargeStraight final : ScoreEntry {
  LargeStraight() : ScoreEntry("large straight") {}
  int calcScore(const DiceGroup& dice) const final {
    return faceBits(dice) == 0x3e || faceBits(dice) == 0x7c ? 40 : 0;
  }
};
#endif
