// Author: Robin Example
// Solitaire Yahtzee: one turn for each entry of the score card.
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

#include "cupofdice.h"
#include "grouproller.h"
#include "scorecard.h"

namespace {

constexpr int kDiceInCup = 5;
constexpr int kRollsPerTurn = 3;

// Returns the whole number on `line`, or std::nullopt if the line holds anything else.
std::optional<int> parseNumber(const std::string& line) {
  std::istringstream words(line);
  int number = 0;
  std::string extra;
  if (!(words >> number) || words >> extra) {
    return std::nullopt;
  }
  return number;
}

// Asks where to score the dice until the player names an open entry, and returns its number.
// Returns std::nullopt if the input ends first.
std::optional<int> chooseEntry(const ScoreCard& card, std::istream& in, std::ostream& out) {
  while (true) {
    out << "score by which number ";
    std::string line;
    if (!std::getline(in, line)) {
      return std::nullopt;
    }
    const std::optional<int> number = parseNumber(line);
    if (!number || *number < 1 || *number > card.size()) {
      out << "Type a number from 1 to " << card.size() << ".\n";
    } else if (card.entry(*number).isScored()) {
      out << "You have already used " << card.entry(*number).getName() << ".\n";
    } else {
      return number;
    }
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
    card.displayPossible(cup, out);
    const std::optional<int> number = chooseEntry(card, in, out);
    if (!number) {
      out << "\nThe input has ended, so the game stops here.\n";
      break;
    }
    card.score(*number, cup);
  }
  card.display(out);
  out << "\nFinal score: " << card.total() << '\n';
}

}  // namespace

int main() { playGame(std::cin, std::cout); }
