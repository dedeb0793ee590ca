// Solitaire Yahtzee: one turn for each entry of the score card.
#include <iostream>
#include <string>

#include "cupofdice.h"
#include "grouproller.h"
#include "scorecard.h"

namespace {

constexpr int kDiceInCup = 5;
constexpr int kRollsPerTurn = 3;

// Asks the player where to score the dice, and returns the number of that entry.
int chooseEntry(std::istream& in, std::ostream& out) {
  // TODO(bad_choice): the answer may be 52 or a word, or the input may have ended.
  // TODO(no_reuse): the entry may have been used already.
  out << "score by which number ";
  std::string line;
  std::getline(in, line);
  return std::stoi(line);
}

// Plays one game, reading the player's answers from `in` and printing to `out`.
void playGame(std::istream& in, std::ostream& out) {
  CupOfDice cup(kDiceInCup);
  GroupRoller roller(in, out);
  ScoreCard card;
  while (!card.allFilled()) {
    card.display(out);
    roller.roll(cup, kRollsPerTurn);
    card.display(out);
    card.score(chooseEntry(in, out), cup);
  }
  // TODO(final_score): the player would like to know how it went.
}

}  // namespace

int main() { playGame(std::cin, std::cout); }
