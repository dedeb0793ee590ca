// Checks the odds that the pages give: of the computer's bust, and of the test of evenness.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <random>
#include <string>
#include <vector>

#include "tests/forty_two/referee/evenness.h"

// The reference is one file with a main, so it is included, in a namespace of its own.
// There its main is an ordinary function, which lacks a return.
#pragma GCC diagnostic ignored "-Wreturn-type"
namespace reference {
#include "solutions/forty_two/forty_two.cpp"  // NOLINT(bugprone-suspicious-include)
}

namespace {

// From the rules alone: passes the chance of each score below 32 on to the 21 scores after it.
double chanceOfABust() {
  std::array<double, 32 + 21> chanceOf = {1};
  double bust = 0;
  for (size_t score = 0; score < chanceOf.size(); ++score) {
    if (score > 42) bust += chanceOf[score];
    if (score >= 32) continue;
    for (size_t number = 1; number <= 21; ++number)
      chanceOf[score + number] += chanceOf[score] / 21;
  }
  return bust;
}

TEST(Odds, TheRulesGiveTheDocumentedFigure) { EXPECT_NEAR(chanceOfABust(), 0.227524, 5e-7); }

TEST(Odds, TheReferenceBustsThatOften) {
  constexpr int kTurns = 100'000;
  std::srand(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same turns in every run.
  std::cout.setstate(std::ios::failbit);  // Silences it.
  double busts = 0;
  for (int turn = 0; turn < kTurns; ++turn) busts += reference::playComputer() > 42 ? 1 : 0;
  std::cout.clear();
  const double chance = chanceOfABust();
  EXPECT_NEAR(busts / kTurns, chance, 4 * std::sqrt(chance * (1 - chance) / kTurns));
}

// In how many of 200 trials numbers are called uneven, when those from 1 have these weights and
// the rest have 1.
int timesCalledUneven(std::vector<double> weights) {
  using parlor::forty_two::Evenness;
  weights.resize(21, 1);
  std::mt19937 engine(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same trials in every run.
  std::discrete_distribution<size_t> draw(weights.begin(), weights.end());
  int uneven = 0;
  for (int trial = 0; trial < 200; ++trial) {
    parlor::forty_two::Counts counts = {};
    while (parlor::forty_two::evennessOf(counts) == Evenness::kNeedsMore) {
      for (int inAGame = 0; inAGame < 4; ++inAGame) ++counts[draw(engine)];
    }
    uneven += parlor::forty_two::evennessOf(counts) == Evenness::kUneven ? 1 : 0;
  }
  return uneven;
}

TEST(Odds, FairNumbersAreNeverCalledUneven) { EXPECT_EQ(timesCalledUneven({}), 0); }

TEST(Odds, TheUsualUnevenNumbersAlwaysAre) {
  EXPECT_EQ(timesCalledUneven({2}), 200);                         // 0 is made 1.
  EXPECT_EQ(timesCalledUneven({0.5, 0.5}), 200);                  // Both ends are rounded.
  EXPECT_EQ(timesCalledUneven({0}), 200);                         // One never comes.
  EXPECT_EQ(timesCalledUneven(std::vector<double>(11, 2)), 200);  // rand() % 32 % 21
  EXPECT_GE(timesCalledUneven({0.5}), 190);                       // One end is rounded.
}

}  // namespace
