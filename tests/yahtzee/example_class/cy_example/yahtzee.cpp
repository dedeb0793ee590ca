// Example, Cy
// Solitaire Yahtzee: one turn for each entry of the score card.
#include <iostream>
#include <string>

#include "cupofdice.h"
#include "grouproller.h"
#include "scorecard.h"

namespace {

constexpr int kDiceInCup = 5;
constexpr int kRollsPerTurn = 3;

void playGame(std::istream& in, std::ostream& out) {
  ScoreCard card;
  while (card.display(out), !card.allFilled()) {
    CupOfDice cup(kDiceInCup);
    GroupRoller(in, out).roll(cup, kRollsPerTurn);
    card.displayPossible(cup, out);
    for (int chosen = 0; chosen == 0;) {
      card.display(out);
      cup.display(out);
      out << "score by which number ";
      std::string line;
      if (!std::getline(in, line)) return;
      for (int number = 1; number <= card.size(); number++) {
        if (line == std::to_string(number) && !card.entry(number).isScored()) chosen = number;
      }
      if (chosen != 0) card.score(chosen, cup);
    }
  }
}

}  // namespace

int main() { playGame(std::cin, std::cout); }
