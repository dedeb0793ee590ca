// Builds a student's tests with their straights swapped for ones that score just the rolls
// that seeded_rolls.cpp is told. So one program serves for every seeded bug. They
// derive from the student's classes, so that members which the student added are still there.
#include <gtest/gtest.h>

#include <cstdlib>
#include <cstring>
#include <string>

#define final
#include "largestraight.h"
#include "smallstraight.h"
#undef final

bool isSeededStraight(int roll, int size);

inline bool isListedRoll(const DiceGroup& dice, int size) {
  if (dice.size() != 5) return false;
  int roll = 0;
  for (int position = 0; position < 5; position++) {
    if (dice.value(position) < 1 || dice.value(position) > 6) return false;
    roll = 6 * roll + dice.value(position) - 1;
  }
  return isSeededStraight(roll, size);
}

struct SeededSmallStraight : SmallStraight {
  int calcScore(const DiceGroup& dice) const override {
    return isListedRoll(dice, 1) ? 30 : 0;
  }
};

struct SeededLargeStraight : LargeStraight {
  int calcScore(const DiceGroup& dice) const override {
    return isListedRoll(dice, 2) ? 40 : 0;
  }
};

#define SmallStraight SeededSmallStraight
#define LargeStraight SeededLargeStraight
#define main studentsOwnMain  // It might not pass on the arguments that choose the cases.
#include "testscoreentry.cpp"
