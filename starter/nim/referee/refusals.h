// Moves that must be refused. `legal_moves` is judged by these, and habits() is measured by them.
// Each begins at the start of a game.
#pragma once

#include "starter/nim/referee/match.h"

namespace nim {

void refusesNoSuchPile(Match& match);
void refusesZero(Match& match);
void refusesNegative(Match& match);
void keepsToTheLimit(Match& match);
void refusesAboveThePile(Match& match);

}  // namespace nim
