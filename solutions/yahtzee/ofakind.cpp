// Author: Robin Example
#include "ofakind.h"

#include "die.h"

constexpr int kYahtzeeAlike = 5;
constexpr int kYahtzeePoints = 50;

OfAKind::OfAKind(int alike, const std::string& name) : ScoreEntry(name), alike_(alike) {}

int OfAKind::calcScore(const DiceGroup& dice) const {
  for (int face = 1; face <= kDieFaces; face++) {
    if (dice.count(face) >= alike_) {
      return alike_ == kYahtzeeAlike ? kYahtzeePoints : dice.sum();
    }
  }
  return 0;
}
