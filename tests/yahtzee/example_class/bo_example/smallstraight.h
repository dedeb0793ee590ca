// Yahtzee, by Bo Example
#ifndef SMALL_H
#define SMALL_H
#include "scoreentry.h"

inline int faceBits(const DiceGroup& dice) {
  int bits = 0;
  for (int i = 0; i < dice.size(); ++i) bits |= 1 << dice.value(i);
  return bits;
}

struct SmallStraight final : ScoreEntry {
  SmallStraight() : ScoreEntry("small straight") {}
  int calcScore(const DiceGroup& dice) const final {
    const int bits = faceBits(dice);
    return (bits & bits >> 1 & bits >> 2 & bits >> 3) ? 30 : 0;
  }
};
#endif
