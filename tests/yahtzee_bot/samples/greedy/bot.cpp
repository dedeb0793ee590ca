// Keeps the commonest face, and takes the highest score.
#include <algorithm>

#include "bot.h"

std::vector<bool> chooseFrozen(const std::vector<int>& dice, int, const Card&) {
  int best = 1;
  for (int face = 2; face <= 6; ++face) {
    if (std::count(dice.begin(), dice.end(), face) >= std::count(dice.begin(), dice.end(), best)) best = face;
  }
  std::vector<bool> frozen;
  for (int die : dice) frozen.push_back(die == best);
  return frozen;
}

int chooseEntry(const std::vector<int>& dice, const Card& card) {
  int best = 0;
  for (int entry = 1; entry <= kEntries; ++entry) {
    if (card.isOpen[entry] && (best == 0 || scoreOf(entry, dice) > scoreOf(best, dice))) best = entry;
  }
  return best;
}
