// Yahtzee, by Bo Example
#pragma once
#include "scoreentry.h"

template <int N>
struct Alike : ScoreEntry {
  Alike() : ScoreEntry(N == 5 ? "YAHTZEE" : std::to_string(N) + " of a kind") {}
  int calcScore(const DiceGroup& dice) const override {
    for (int i = 0; i < dice.size(); ++i)
      if (dice.count(dice.value(i)) >= N) return N == 5 ? 50 : dice.sum();
    return 0;
  }
};
