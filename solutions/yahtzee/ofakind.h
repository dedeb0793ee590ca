// Author: Robin Example
// The card's "three of a kind", "four of a kind" and "YAHTZEE" entries.
#pragma once

#include <string>

#include "scoreentry.h"

class OfAKind : public ScoreEntry {
 public:
  // Makes the entry that needs `alike` dice with one face: OfAKind(3, "three of a kind").
  OfAKind(int alike, const std::string& name);

  // Returns 0 if too few dice are alike. Otherwise the entry for five alike gives 50, and the
  // others give the sum of all the dice.
  int calcScore(const DiceGroup& dice) const override;

 private:
  int alike_;
};
