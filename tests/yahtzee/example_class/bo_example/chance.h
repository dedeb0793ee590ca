// Yahtzee, by Bo Example
// The card's "chance" entry.
#pragma once

#include "scoreentry.h"

class Chance : public ScoreEntry {
 public:
  Chance() : ScoreEntry("chance") {}

  // Returns the sum of all the dice, whatever they show.
  int calcScore(const DiceGroup& dice) const override { return dice.sum(); }
};
