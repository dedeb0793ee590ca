// The card's "full house" entry.
#pragma once

#include "scoreentry.h"

class FullHouse : public ScoreEntry {
 public:
  FullHouse();

  // Returns 25 for three dice of one face and two of another, and otherwise 0.
  int calcScore(const DiceGroup& dice) const override;
};
