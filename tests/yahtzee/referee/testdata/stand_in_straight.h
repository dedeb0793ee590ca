// Takes the place of a straight that is broken. The suite fills in the words in capitals.
#pragma once

#include "scoreentry.h"

class CLASS : public ScoreEntry {
 public:
  CLASS() : ScoreEntry("NAME") {}
  int calcScore(const DiceGroup&) const override { return POINTS; }
};
