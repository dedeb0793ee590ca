// The six entries of the card's upper section, "ones" to "sixes".
#pragma once

#include <string>

#include "scoreentry.h"

class AboveLine : public ScoreEntry {
 public:
  // Makes the entry for `face`: AboveLine(2, "twos").
  AboveLine(int face, const std::string& name);

  // Returns the sum of the dice that show this entry's face: 11222 scores 6 in "twos".
  int calcScore(const DiceGroup& dice) const override;

 private:
  int face_;
};
