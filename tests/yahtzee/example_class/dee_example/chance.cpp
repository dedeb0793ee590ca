// DEE EXAMPLE
#include "chance.h"

Chance::Chance() : ScoreEntry("chance") {}

int Chance::calcScore([[maybe_unused]] const DiceGroup& dice) const {
  int sum = 0;
  for (int i = 0; i < 5; i++) sum += dice.value(i);
  return sum;
}
