// The card's "three of a kind" entry.
#pragma once

#include "scoreentry.h"

class ThreeKind : public ScoreEntry {
 public:
  ThreeKind();

  // Returns the sum of all the dice if three or more are alike, and otherwise 0.
  int calcScore(const DiceGroup& dice) const override;
};
