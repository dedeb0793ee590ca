#pragma once
#include "scoreentry.h"

struct SmallStraight : ScoreEntry {
  SmallStraight() : ScoreEntry("small straight") {}
  int calcScore(const DiceGroup& dice) const override {
    auto has = [&](int face) { return dice.count(face) > 0; };
    return has(3) && has(4) && (has(2) ? has(1) || has(5) : has(5) && has(6)) ? 30 : 0;
  }
};
