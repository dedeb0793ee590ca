/* Ada Example */
#pragma once
#include "scoreentry.h"

class LargeStraight : public ScoreEntry {
 public:
  LargeStraight();
  int calcScore(const DiceGroup& dice) const override;
};
