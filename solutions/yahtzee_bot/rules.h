// This file is given to you. Read it, but do not change it.
#pragma once

#include <vector>

const int kDice = 5;
const int kFaces = 6;

// The entries have the numbers of the card. 1 to 6 are the ones to the sixes.
const int kThreeKind = 7;
const int kFourKind = 8;
const int kFullHouse = 9;
const int kSmallStraight = 10;
const int kLargeStraight = 11;
const int kYahtzee = 12;
const int kChance = 13;
const int kEntries = 13;

const int kBonusFrom = 63;
const int kBonus = 35;

struct Card {
  // isOpen[9] is true until the full house is used. Position 0 means nothing.
  std::vector<bool> isOpen = std::vector<bool>(kEntries + 1, true);
  int upperPoints = 0;  // The sum of entries 1 to 6 so far.
};

// What five dice score in an entry, without the bonus.
int scoreOf(int entry, const std::vector<int>& dice);
