#include "chance.h"

Chance::Chance() : ScoreEntry("chance") {}

int Chance::calcScore([[maybe_unused]] const DiceGroup& dice) const {
  // TODO(chance): chance.h says what this should return.
  return 0;
}
