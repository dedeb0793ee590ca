// Checks the figure that the students' page gives for testing the computer's turn.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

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

}  // namespace
