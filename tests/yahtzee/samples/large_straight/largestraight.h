#pragma once
#include "scoreentry.h"

struct LargeStraight : ScoreEntry {
  LargeStraight() : ScoreEntry("large straight") {}
  int calcScore(const DiceGroup& dice) const override {
    auto has = [&](int face) { return dice.count(face) > 0; };
    return has(2) && has(3) && has(4) && has(5) && (has(1) || has(6)) ? 40 : 0;
  }
};
