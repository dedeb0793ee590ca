// What each roll should score. The entries that students write are tables, which give no method
// away.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "tools/engine/base/text.h"

namespace parlor::yahtzee {

// The card from top to bottom, in lower case.
constexpr std::array<std::string_view, 13> kEntryNames = {
    "ones",       "twos",           "threes",          "fours",
    "fives",      "sixes",          "three of a kind", "four of a kind",
    "full house", "small straight", "large straight",  "yahtzee",
    "chance"};
constexpr int kBonusThreshold = 63;
constexpr int kBonus = 35;

// What five dice, written as "11222", score in one of kEntryNames.
int ruleScore(std::string_view entry, std::string dice);

// Dice that score more than 0 in this entry.
std::string diceThatScoreIn(std::string_view entry);

// All 7776 rolls, the simplest first: those in rising order, and then the others.
const Strings& allRolls();

}  // namespace parlor::yahtzee
