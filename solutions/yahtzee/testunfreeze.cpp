// Tests CupOfDice::unfreezeAll with every die, in cups of 1 to 6 dice.
#include <gtest/gtest.h>

#include <string>

#include "cupofdice.h"

namespace {

constexpr int kLargestCup = 6;
constexpr int kTries = 100;  // A die that really rolls never shows the same face this often.

// Freezes all the dice of a new cup and calls unfreezeAll. Returns whether the die at `position`
// then rolls again.
bool rollsAgain(int cupSize, int position) {
  CupOfDice cup(cupSize);
  for (int i = 0; i < cupSize; i++) {
    cup.freeze(i);
  }
  cup.unfreezeAll();
  const int before = cup.value(position);
  for (int i = 0; i < kTries; i++) {
    cup.roll();
    if (cup.value(position) != before) {
      return true;
    }
  }
  return false;
}

TEST(unfreeze, LetsAFrozenDieRollAgain) {
  std::string problems;
  for (int cupSize = 1; cupSize <= kLargestCup; cupSize++) {
    std::string stillFrozen;
    for (int position = 0; position < cupSize; position++) {
      if (!rollsAgain(cupSize, position)) {
        stillFrozen += " " + std::to_string(position);
      }
    }
    if (!stillFrozen.empty()) {
      problems += "\nIn a cup of " + std::to_string(cupSize) + " dice, these dice did not roll:";
      problems += stillFrozen;
    }
  }
  if (!problems.empty()) {
    FAIL() << "We froze all the dice and called unfreezeAll(). Now every die should roll again."
           << problems;
  }
}

}  // namespace
