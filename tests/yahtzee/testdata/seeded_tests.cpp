// Builds a student's tests with their straights swapped for ones that score just the rolls
// listed in SMALL_STRAIGHTS and LARGE_STRAIGHTS. So one program serves for every seeded bug. They
// derive from the student's classes, so that members which the student added are still there.
#include <gtest/gtest.h>

#include <cstdlib>
#include <cstring>
#include <string>

#define final
#include "largestraight.h"
#include "smallstraight.h"
#undef final

inline bool isListedRoll(const DiceGroup& dice, const char* list) {
  std::string roll = " ";
  for (int position = 0; position < static_cast<int>(dice.size()); position++) {
    roll += std::to_string(dice.value(position));
  }
  return std::strstr(std::getenv(list), (roll + " ").c_str()) != nullptr;
}

struct SeededSmallStraight : SmallStraight {
  int calcScore(const DiceGroup& dice) const override {
    return isListedRoll(dice, "SMALL_STRAIGHTS") ? 30 : 0;
  }
};

struct SeededLargeStraight : LargeStraight {
  int calcScore(const DiceGroup& dice) const override {
    return isListedRoll(dice, "LARGE_STRAIGHTS") ? 40 : 0;
  }
};

#define SmallStraight SeededSmallStraight
#define LargeStraight SeededLargeStraight
#define main studentsOwnMain  // It might not pass on the arguments that choose the cases.
#include "testscoreentry.cpp"
