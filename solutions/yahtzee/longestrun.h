// Author: Robin Example
// What the two straights have in common.
#pragma once

#include "dicegroup.h"

// Returns the greatest number of faces in a row that the dice show, in any order: 4 for 43221,
// and 3 for 12356.
int longestRun(const DiceGroup& dice);
