// Rules of thumb, and no looking ahead.
#include <algorithm>

#include "bot.h"

std::vector<bool> chooseFrozen(const std::vector<int>& dice, int, const Card& card) {
  auto count = [&](int face) { return std::count(dice.begin(), dice.end(), face); };
  for (int entry : {kLargeStraight, kFullHouse}) {
    if (card.isOpen[entry] && scoreOf(entry, dice) > 0) return std::vector<bool>(5, true);
  }
  int best = 1;
  auto liking = [&](int face) { return count(face) + (card.isOpen[face] ? 1.1 : 0); };
  for (int face = 2; face <= 6; ++face) {
    if (liking(face) >= liking(best)) best = face;
  }
  std::vector<bool> frozen;
  for (int length : {4, 3}) {
    if (!card.isOpen[kSmallStraight] && !card.isOpen[kLargeStraight]) break;
    if (length == 3 && count(best) >= 2 && card.isOpen[best]) break;
    for (int low : {2, 3, 1, 4}) {
      bool isRun = true;
      for (int face = low; face < low + length; ++face) isRun = isRun && count(face) > 0;
      if (!isRun) continue;
      for (auto die = dice.begin(); die != dice.end(); ++die)
        frozen.push_back(*die >= low && *die < low + length && std::find(dice.begin(), die, *die) == die);
      return frozen;
    }
  }
  for (int die : dice) frozen.push_back(die == best);
  return frozen;
}

int chooseEntry(const std::vector<int>& dice, const Card& card) {
  const int usual[] = {0, 2, 4, 6, 8, 10, 12, 15, 8, 12, 20, 20, 8, 22};
  int best = 0;
  for (int entry = 1; entry <= kEntries; ++entry) {
    if (card.isOpen[entry] && (best == 0 || scoreOf(entry, dice) - usual[entry] > scoreOf(best, dice) - usual[best])) best = entry;
  }
  return best;
}
