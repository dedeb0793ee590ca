// The card's "chance" entry.
#pragma once

#include "scoreentry.h"

class Chance : public ScoreEntry {
 public:
  Chance();

  // Returns the sum of all the dice, whatever they show.
  int calcScore(const DiceGroup& dice) const override;
};
