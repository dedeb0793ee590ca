// DEE EXAMPLE
#pragma once
#include "scoreentry.h"

class NKind : public ScoreEntry {
 public:
  NKind(const char* name, int n, int points = 0) : ScoreEntry(name), n(n), points(points) {}

 private:
  int calcScore(const DiceGroup& dice) const {
    int counts[7] = {};
    for (int i = 0; i < 5; i++)
      if (++counts[dice.value(i)] == n) return points ? points : dice.sum();
    return 0;
  }
  int n, points;
};
