// Author: Robin Example
// The card's "small straight" entry.
#pragma once

#include "scoreentry.h"

class SmallStraight : public ScoreEntry {
 public:
  SmallStraight();

  // Returns 30 if the dice show four or more faces in a row, and otherwise 0.
  int calcScore(const DiceGroup& dice) const override;
};
