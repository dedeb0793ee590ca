// This file is given to you. It lets you watch your bot play one game.
#include <cstdlib>
#include <ctime>
#include <iostream>

#include "bot.h"

// Rolls the dice that are not frozen, and shows them all. A frozen die is in brackets.
void roll(std::vector<int>& dice, const std::vector<bool>& frozen) {
  for (int i = 0; i < kDice; ++i) {
    if (frozen[i]) {
      std::cout << "[" << dice[i] << "]";
    } else {
      dice[i] = std::rand() % kFaces + 1;
      std::cout << " " << dice[i] << " ";
    }
  }
  std::cout << " | ";
}

int main() {
  std::srand(std::time(nullptr));
  Card card;
  int total = 0;
  for (int turn = 1; turn <= kEntries; ++turn) {
    std::vector<int> dice(kDice, 1);
    roll(dice, std::vector<bool>(kDice, false));
    for (int rollsLeft = 2; rollsLeft > 0; --rollsLeft) {
      std::vector<bool> frozen = chooseFrozen(dice, rollsLeft, card);
      if (frozen.size() != dice.size()) {
        std::cout << "\nchooseFrozen must return five values.\n";
        return 1;
      }
      roll(dice, frozen);
    }
    int entry = chooseEntry(dice, card);
    if (entry < 1 || entry > kEntries || !card.isOpen[entry]) {
      std::cout << "\nchooseEntry returned " << entry << ", which is not an open entry.\n";
      return 1;
    }
    int points = scoreOf(entry, dice);
    std::cout << "entry " << entry << " scores " << points << "\n";
    card.isOpen[entry] = false;
    total += points;
    if (entry <= kFaces) {
      card.upperPoints += points;
    }
  }
  if (card.upperPoints >= kBonusFrom) {
    std::cout << "Bonus: " << kBonus << "\n";
    total += kBonus;
  }
  std::cout << "Final score: " << total << "\n";
}
