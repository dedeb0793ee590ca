#include "chance.h"

Chance::Chance() : ScoreEntry("chance") {}

int Chance::calcScore([[maybe_unused]] const DiceGroup& dice) const {
  return dice.sum()
}
