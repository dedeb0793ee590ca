// Fay Example
#include "scorecard.h"

#include <ostream>
#include <string>

#include "aboveline.h"
#include "chance.h"
#include "fivekind.h"
#include "fourkind.h"
#include "fullhouse.h"
#include "largestraight.h"
#include "smallstraight.h"
#include "threekind.h"

namespace {

constexpr int kNumberWidth = 3;
constexpr int kNameWidth = 18;
constexpr int kScoreWidth = 4;

// Prints one line of the card, in three columns.
void printRow(std::ostream& out, const std::string& number, const std::string& name,
              const std::string& score) {
  out.width(kNumberWidth);
  out << std::right << number << "  ";
  out.width(kNameWidth);
  out << std::left << name;
  out.width(kScoreWidth);
  out << std::right << score << '\n';
}

}  // namespace

ScoreCard::ScoreCard() {
  entries_.push_back(std::make_unique<AboveLine>(1, "ones"));
  entries_.push_back(std::make_unique<AboveLine>(2, "twos"));
  entries_.push_back(std::make_unique<AboveLine>(3, "threes"));
  entries_.push_back(std::make_unique<AboveLine>(4, "fours"));
  entries_.push_back(std::make_unique<AboveLine>(5, "fives"));
  entries_.push_back(std::make_unique<AboveLine>(6, "sixes"));
  entries_.push_back(std::make_unique<ThreeKind>());
  entries_.push_back(std::make_unique<FourKind>());
  entries_.push_back(std::make_unique<FullHouse>());
  entries_.push_back(std::make_unique<SmallStraight>());
  entries_.push_back(std::make_unique<LargeStraight>());
  entries_.push_back(std::make_unique<FiveKind>());
  entries_.push_back(std::make_unique<Chance>());
}

int ScoreCard::size() const { return static_cast<int>(entries_.size()); }

const ScoreEntry& ScoreCard::entry(int number) const { return *entries_.at(number - 1); }

void ScoreCard::score(int number, const DiceGroup& dice) { entries_.at(number - 1)->score(dice); }

bool ScoreCard::allFilled() const {
  for (int number = 1; number <= size(); number++) {
    if (!entry(number).isScored()) {
      return false;
    }
  }
  return true;
}

void ScoreCard::display(std::ostream& out) const {
  out << '\n';
  for (int number = 1; number <= size(); number++) {
    const ScoreEntry& row = entry(number);
    printRow(out, std::to_string(number), row.getName(),
             row.isScored() ? std::to_string(row.getScore()) : "*");
  }
}
