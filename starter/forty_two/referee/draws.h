// Looks at the numbers that a program draws, over many games.
#pragma once

#include "starter/forty_two/referee/referee.h"

namespace parlor::forty_two {

// The user's and the computer's numbers, in games that start a second apart and seed themselves.
using Deal = std::array<Numbers, 2>;
const Deal& deal(int index);

// Whether something that chance brings about once in 21 games happens in more than a third. A
// correct program is let off after a few games; one in a million would fail.
bool happensTooOften(const std::function<bool(int)>& happens);

// Fails if the user's, or the computer's, numbers are not all equally likely.
void expectEven(bool computer);

std::string listed(const Numbers& numbers);

}  // namespace parlor::forty_two
