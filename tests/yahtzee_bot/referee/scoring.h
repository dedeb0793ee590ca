// Yahtzee's rules, as docs/yahtzee.md gives them.
#pragma once

#include <algorithm>
#include <array>
#include <string>

namespace parlor::bot {

inline constexpr int kEntries = 13;
inline constexpr int kBonusFrom = 63;
inline constexpr int kBonus = 35;

// Dice are text, such as "41644". Entries count from 1.
inline int scoreOf(int entry, std::string dice) {
  std::ranges::sort(dice);
  int sum = 0;
  for (const char die : dice) sum += die - '0';
  if (entry <= 6) return entry * static_cast<int>(std::ranges::count(dice, '0' + entry));
  const auto has = [&](std::string_view run) { return std::ranges::includes(dice, run); };
  const auto most = std::ranges::count(dice, dice[2]);  // Three or more include the middle one.
  const bool isHouse = most == 3 && dice[0] == dice[1] && dice[3] == dice[4];
  const std::array<int, 7> scores = {most >= 3 ? sum : 0,
                                     most >= 4 ? sum : 0,
                                     isHouse ? 25 : 0,
                                     has("1234") || has("2345") || has("3456") ? 30 : 0,
                                     has("12345") || has("23456") ? 40 : 0,
                                     most == 5 ? 50 : 0,
                                     sum};
  return scores.at(entry - 7);
}

// All that matters of a card for the rest of the game.
struct Position {
  unsigned used = 0;  // A bit for each entry.
  int upper = 0;      // At most kBonusFrom.

  bool isOpen(int entry) const { return (used >> (entry - 1) & 1U) == 0; }

  // Fills in an entry, and returns its points with any bonus that they bring.
  int fill(int entry, int points) {
    used |= 1U << (entry - 1);
    if (entry > 6 || upper == kBonusFrom) return points;
    upper = std::min(upper + points, kBonusFrom);
    return upper == kBonusFrom ? points + kBonus : points;
  }
};

}  // namespace parlor::bot
