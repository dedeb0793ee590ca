// Tests of CupOfDice::unfreezeAll: one for each die of each cup of 1 to 6 dice.
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "cupofdice.h"

namespace {

constexpr int kLargestCup = 6;
constexpr int kTries = 100;  // No die that really rolls shows the same face this often.

struct DieInCup {
  int cupSize;
  int position;
};

// Returns every die of every cup to be tested.
std::vector<DieInCup> everyDie() {
  std::vector<DieInCup> dice;
  for (int cupSize = 1; cupSize <= kLargestCup; cupSize++) {
    for (int position = 0; position < cupSize; position++) {
      dice.push_back({cupSize, position});
    }
  }
  return dice;
}

// Tells GoogleTest what to call a die, as in "Die2InCupOf5".
void PrintTo(const DieInCup& die, std::ostream* out) {
  *out << "Die" << die.position << "InCupOf" << die.cupSize;
}

// Returns whether rolling the cup ever changes the die at `position`.
bool everChanges(CupOfDice& cup, int position) {
  const int before = cup.value(position);
  for (int i = 0; i < kTries; i++) {
    cup.roll();
    if (cup.value(position) != before) {
      return true;
    }
  }
  return false;
}

using unfreeze = testing::TestWithParam<DieInCup>;

TEST_P(unfreeze, LetsAFrozenDieRollAgain) {
  const DieInCup die = GetParam();
  CupOfDice cup(die.cupSize);
  for (int position = 0; position < cup.size(); position++) {
    cup.freeze(position);
  }
  cup.unfreezeAll();
  if (!everChanges(cup, die.position)) {
    ADD_FAILURE() << "We froze a cup of " << die.cupSize << " dice and called unfreezeAll(). Die "
                  << die.position << " should roll again, but it stayed on "
                  << cup.value(die.position) << " for " << kTries << " rolls.";
  }
}

INSTANTIATE_TEST_SUITE_P(Cups, unfreeze, testing::ValuesIn(everyDie()),
                         testing::PrintToStringParamName());

}  // namespace
