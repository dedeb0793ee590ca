// The main with which the tests let a bot play. Each line of input has the 15 dice of one turn.
// The choices go to a file, so that the bot may print what it likes.
#include <cstdio>
#include <fstream>
#include <iostream>
#include <string>

#include "bot.h"

int main() {
  std::fclose(stdout);
  std::ofstream choices("choices.txt");
  Card card;
  std::string rolls;
  for (int turn = 0; std::cin >> rolls; ++turn) {
    if (turn % kEntries == 0) card = Card();
    std::vector<int> dice(kDice);
    std::vector<bool> frozen(kDice);
    for (int roll = 0; roll < 3; ++roll) {
      for (int i = 0; i < kDice; ++i) {
        if (!frozen[i]) dice[i] = rolls[roll * kDice + i] - '0';
      }
      if (roll == 2) break;
      frozen = chooseFrozen(dice, 2 - roll, card);
      choices << 'f';
      for (const bool it : frozen) choices << it;
      choices << '\n';
      if (frozen.size() != dice.size()) return 0;
    }
    const int entry = chooseEntry(dice, card);
    choices << entry << '\n';
    if (entry < 1 || entry > kEntries || !card.isOpen[entry]) return 0;
    card.isOpen[entry] = false;
    if (entry <= kFaces) card.upperPoints += scoreOf(entry, dice);
  }
}
