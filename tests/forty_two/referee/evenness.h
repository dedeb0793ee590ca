// Tells whether the numbers from 1 to 21 all have the same chance, from as few of them as it can.
//
// It makes 43 bets against fairness: that one of the 21 numbers comes twice as often, or half as
// often, or that they are uneven in some other way. Each is a ratio of likelihoods, so with fair
// numbers its chance of ever growing to 10^11 is at most 10^-11, however often it is looked at
// (Ville's inequality). For both players together, that is less than one in a billion.
#pragma once

#include <array>

namespace parlor::forty_two {

using Counts = std::array<int, 21>;  // How often each number came.

enum class Evenness { kEven, kUneven, kNeedsMore };

Evenness evennessOf(const Counts& counts);

}  // namespace parlor::forty_two
