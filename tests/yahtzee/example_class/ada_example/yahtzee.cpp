/* Ada Example */
// Solitaire Yahtzee: one turn for each entry of the score card.
#include <iostream>
#include <string>

#include "cupofdice.h"
#include "grouproller.h"
#include "scorecard.h"

namespace {

constexpr int kDiceInCup = 5;
constexpr int kRollsPerTurn = 3;

// Plays one game, reading the player's answers from `in` and printing to `out`.
void playGame(std::istream& in, std::ostream& out) {
  CupOfDice cup(kDiceInCup);
  GroupRoller roller(in, out);
  ScoreCard card;
  while (!card.allFilled()) {
    card.display(out);
    roller.roll(cup, kRollsPerTurn);
    card.display(out);
    if (!card.score(cup)) return;
  }
  out << "Game over! Your total score is " << card.total() << " points." << std::endl;
}

}  // namespace

int main() { playGame(std::cin, std::cout); }
