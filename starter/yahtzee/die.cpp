// Leave this file as it is: the grader puts its own in its place, to choose the dice.
#include "die.h"

#include <random>

int rollDie() {
  static std::mt19937 generator(std::random_device{}());
  return std::uniform_int_distribution<int>(1, kDieFaces)(generator);
}
