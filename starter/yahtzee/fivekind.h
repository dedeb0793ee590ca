// The card's "YAHTZEE" entry.
#pragma once

#include "scoreentry.h"

class FiveKind : public ScoreEntry {
 public:
  FiveKind();

  // Returns 50 if all five dice are alike, and otherwise 0.
  int calcScore(const DiceGroup& dice) const override;
};
