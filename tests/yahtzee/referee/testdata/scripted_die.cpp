// Takes the place of die.cpp in graded games: rolls the digits of YAHTZEE_DICE, over and over.
#include <cstdlib>

int rollDie() {
  static const char* const script = std::getenv("YAHTZEE_DICE");
  static const char* next = script;
  if (*next == '\0') next = script;
  return *next++ - '0';
}
