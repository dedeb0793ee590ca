// Example, Cy
#pragma once
#include "scoreentry.h"

class Straight : public ScoreEntry {
 public:
  int calcScore(const DiceGroup& dice) const override;
  int length() const { return length_; }

 protected:
  Straight(const std::string& name, int length) : ScoreEntry(name), length_(length) {}

 private:
  int length_;
};
