#include "tests/yahtzee/referee/rules.h"

#include <algorithm>

namespace parlor::yahtzee {
namespace {

int sum(std::string_view dice) {
  int total = 0;
  for (char die : dice) total += die - '0';
  return total;
}

bool hasAlike(const std::string& sorted, size_t count) {
  return std::ranges::any_of(sorted,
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

// Its place on the card, which for "ones" to "sixes" is its face. 14 if it is not on the card.
int numberOf(std::string_view entry) {
  return static_cast<int>(std::ranges::find(kEntryNames, entry) - kEntryNames.begin()) + 1;
}

}  // namespace

int ruleScore(std::string_view entry, std::string dice) {
  std::ranges::sort(dice);
  if (entry == "three of a kind") return hasAlike(dice, 3) ? sum(dice) : 0;
  if (entry == "four of a kind") return hasAlike(dice, 4) ? sum(dice) : 0;
  if (entry == "full house") return contains(kFullHouses, dice) ? 25 : 0;
  if (entry == "small straight") return contains(kSmallStraights, dice) ? 30 : 0;
  if (entry == "large straight") return contains(kLargeStraights, dice) ? 40 : 0;
  if (entry == "yahtzee") return hasAlike(dice, 5) ? 50 : 0;
  if (entry != "chance")
    std::erase_if(dice, [&](char die) { return die - '0' != numberOf(entry); });
  return sum(dice);
}

std::string diceThatScoreIn(std::string_view entry) {
  constexpr std::array<const char*, kEntryNames.size()> kDice = {
      "14121", "25262", "33433", "41442", "55355", "61636", "45414",
      "22622", "53535", "43621", "35246", "44444", "66534"};
  return numberOf(entry) > std::ssize(kDice) ? "12345" : kDice[numberOf(entry) - 1];
}

const Strings& allRolls() {
  static const Strings rolls = [] {
    Strings all;
    for (int number = 11111; number <= 66666; number++) {
      std::string dice = std::to_string(number);
      if (dice.find_first_not_of("123456") == std::string::npos) all.push_back(dice);
    }
    std::ranges::stable_partition(
        all, [](const std::string& dice) { return std::ranges::is_sorted(dice); });
    return all;
  }();
  return rolls;
}

}  // namespace parlor::yahtzee
