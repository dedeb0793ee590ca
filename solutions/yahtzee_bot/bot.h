// This file is given to you. Read it, but do not change it.
#pragma once

#include <vector>

#include "rules.h"

// Returns five values, one for each die: true keeps it, and false rolls it again.
// rollsLeft is 2 after the first roll of a turn, and 1 after the second.
std::vector<bool> chooseFrozen(const std::vector<int>& dice, int rollsLeft, const Card& card);

// Returns the number of an open entry, in which these dice will score.
int chooseEntry(const std::vector<int>& dice, const Card& card);
