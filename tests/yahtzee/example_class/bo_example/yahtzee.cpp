// Yahtzee, by Bo Example
// Solitaire Yahtzee: one turn for each entry of the score card.
#include <cstdlib>
#include <iostream>
#include <string>

#include "cupofdice.h"
#include "grouproller.h"
#include "scorecard.h"

namespace {

constexpr int kDiceInCup = 5;
constexpr int kRollsPerTurn = 3;

int chooseEntry(const ScoreCard& card, std::istream& in, std::ostream& out) {
  for (std::string line;;) {
    out << "Score by which number?\n> ";
    if (!std::getline(in, line)) std::exit(1);
    try {
      if (!card.entry(std::stoi(line)).isScored()) return std::stoi(line);
      out << "Taken!\n";
    } catch (const std::exception&) {
      out << "Huh?\n";
    }
  }
}

void pause(std::istream& in, std::ostream& out) {
  out << "Press Enter to go on...";
  std::string line;
  std::getline(in, line);
}

void playGame(std::istream& in, std::ostream& out) {
  out << "\033[2J\033[H=== YAHTZEE: 13 turns, 5 dice ===\n";
  pause(in, out);
  CupOfDice cup(kDiceInCup);
  GroupRoller roller(in, out);
  ScoreCard card;
  int upper = 0, lower = 0;
  for (int turn = 1; turn <= card.size(); ++turn) {
    card.display(out);
    roller.roll(cup, kRollsPerTurn);
    out << "*** Possible scoring ***\n";
    for (int n = 1; n <= card.size(); ++n) {
      out << "  " << n << ") " << card.entry(n).getName();
      if (card.entry(n).isScored()) out << " (used)\n";
      else out << " would score " << card.entry(n).calcScore(cup) << " points\n";
    }
    const int n = chooseEntry(card, in, out);
    card.score(n, cup);
    (n <= 6 ? upper : lower) += card.entry(n).getScore();
    pause(in, out);
  }
  out << "*** FINAL SCORE: \033[32m" << upper + lower + (upper >= 63) * 35 << "\033[0m ***\n";
  out << "Upper total score: " << upper << "\n";
  pause(in, out);
}

}  // namespace

int main() { playGame(std::cin, std::cout); }
