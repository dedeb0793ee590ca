// Example, Cy
// The card's "three of a kind" entry.
#pragma once

#include "scoreentry.h"

class ThreeKind : public ScoreEntry {
 public:
  explicit ThreeKind(int count = 3);

  // Returns the sum of all the dice if three or more are alike, and otherwise 0.
  int calcScore(const DiceGroup& dice) const override;

 private:
  int count_;
};
