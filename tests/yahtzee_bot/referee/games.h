// Lets the student's bot play.
#pragma once

#include <vector>

#include "tests/yahtzee_bot/referee/scoring.h"

namespace parlor::bot {

struct Decision {
  Position position;
  std::string dice;
  int rollsLeft = 0;
  std::string frozen;  // The faces that it kept, if rolls are left.
  int entry = 0;       // Or else this.
};

struct Games {
  std::vector<Decision> decisions;
  double meanScore = 0;
};

// The same seed gives the same dice. Throws a Failure for a choice that is not legal.
Games playGames(int count, unsigned seed);

std::string describeEntry(int entry);
std::string describeSituation(const Decision& decision);

}  // namespace parlor::bot
