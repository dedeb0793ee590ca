// Eli Example
#include "chance.h"

Chance::Chance() : ScoreEntry("chance") {}

int Chance::calcScore(const DiceGroup& dice) const { return dice.sum(); }
