// The card's "four of a kind" entry.
#pragma once

#include "scoreentry.h"

class FourKind : public ScoreEntry {
 public:
  FourKind();

  // Returns the sum of all the dice if four or more are alike, and otherwise 0.
  int calcScore(const DiceGroup& dice) const override;
};
