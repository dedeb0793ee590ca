// Author: Robin Example
// The card's "large straight" entry.
#pragma once

#include "scoreentry.h"

class LargeStraight : public ScoreEntry {
 public:
  LargeStraight();

  // Returns 40 if the dice show five faces in a row, and otherwise 0.
  int calcScore(const DiceGroup& dice) const override;
};
