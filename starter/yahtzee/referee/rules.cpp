#include "starter/yahtzee/referee/rules.h"

#include <algorithm>

namespace parlor::yahtzee {
namespace {

int sum(std::string_view dice) {
  int total = 0;
  for (char die : dice) total += die - '0';
  return total;
}

bool hasAlike(const std::string& sorted, size_t count) {
  return std::any_of(sorted.begin(), sorted.end(),
                     [&](char die) { return contains(sorted, std::string(count, die)); });
}

// The rolls that score, each with its dice in rising order.
const Strings kFullHouses = splitWords(
    "11122 11133 11144 11155 11166 11222 11333 11444 11555 11666 22233 22244 22255 22266 22333 "
    "22444 22555 22666 33344 33355 33366 33444 33555 33666 44455 44466 44555 44666 55566 55666 ");
const Strings kSmallStraights = splitWords(
    "11234 12234 12334 12344 12345 12346 13456 22345 23345 23445 23455 23456 33456 34456 34556 "
    "34566 ");
const Strings kLargeStraights = {"12345", "23456"};

// 2 for "twos", and 0 for an entry outside the upper section.
int faceOf(std::string_view entry) {
  for (int face = 1; face <= 6; face++) {
    if (entry == kEntryNames[face - 1]) return face;
  }
  return 0;
}

}  // namespace

int ruleScore(std::string_view entry, std::string dice) {
  std::sort(dice.begin(), dice.end());
  if (entry == "three of a kind") return hasAlike(dice, 3) ? sum(dice) : 0;
  if (entry == "four of a kind") return hasAlike(dice, 4) ? sum(dice) : 0;
  if (entry == "full house") return contains(kFullHouses, dice) ? 25 : 0;
  if (entry == "small straight") return contains(kSmallStraights, dice) ? 30 : 0;
  if (entry == "large straight") return contains(kLargeStraights, dice) ? 40 : 0;
  if (entry == "yahtzee") return hasAlike(dice, 5) ? 50 : 0;
  if (entry != "chance") std::erase_if(dice, [&](char die) { return die - '0' != faceOf(entry); });
  return sum(dice);
}

std::string diceThatScoreIn(std::string_view entry) {
  constexpr std::array<const char*, kEntryNames.size()> kDice = {
      "14121", "25262", "33433", "41442", "55355", "61636", "45414",
      "22622", "53535", "43621", "35246", "44444", "66534"};
  const auto found = std::find(kEntryNames.begin(), kEntryNames.end(), entry);
  return found == kEntryNames.end() ? "12345" : kDice[found - kEntryNames.begin()];
}

const Strings& allRolls() {
  static const Strings rolls = [] {
    Strings all;
    for (int number = 11111; number <= 66666; number++) {
      std::string dice = std::to_string(number);
      if (dice.find_first_not_of("123456") == std::string::npos) all.push_back(dice);
    }
    std::stable_partition(all.begin(), all.end(), [](const std::string& dice) {
      return std::is_sorted(dice.begin(), dice.end());
    });
    return all;
  }();
  return rolls;
}

}  // namespace parlor::yahtzee
