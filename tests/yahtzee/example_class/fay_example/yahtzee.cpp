// Fay Example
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
int chooseEntry(const ScoreCard& card, std::istream& in, std::ostream& out) {
  while (true) {
    out << "score by which number ";
    std::string line;
    std::getline(in, line);
    int number = std::stoi(line);
    if (number >= 1 && number <= 13 && card.entry(number).getScore() <= 0) return number;
  }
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
    card.score(chooseEntry(card, in, out), cup);
  }
  int total = 0;
  for (int number = 1; number <= 13; number++) {
    total += card.entry(number).getScore();
    if (number == 6 && total > 63) total += 35;
  }
  out << "Final score: " << total << "\n";
}

}  // namespace

int main() { playGame(std::cin, std::cout); }
