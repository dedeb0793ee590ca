// A bot that looks ahead to the end of the turn. It guesses what the later turns are worth.
#include "bot.h"

#include <algorithm>
#include <cmath>
#include <map>

// About what each entry is worth if it stays open: early in the game, and for the last turn.
const std::vector<double> kEarly = {0, 2, 5, 8, 11, 14, 17, 20, 13, 20, 28, 30, 15, 23};
const std::vector<double> kLast = {0, 2, 4, 6, 8, 10, 12, 15, 6, 9, 18, 11, 2, 23};

const double kUsualDice = 2.8;  // That an upper entry gets.
const double kSpread = 0.55;    // How much that varies.

// A guess at the chance of the bonus, if `points` went into the upper entry `filled`. 0 is no
// entry.
double bonusChance(const Card& card, int filled, int points) {
  double expected = card.upperPoints + points;
  if (expected >= kBonusFrom) {
    return 1;
  }
  double squares = 0;
  for (int face = 1; face <= kFaces; ++face) {
    if (card.isOpen[face] && face != filled) {
      expected += kUsualDice * face;
      squares += face * face;
    }
  }
  if (squares == 0) {
    return 0;
  }
  // This curve goes smoothly from 0, far below the 63 points, to 1, far above them.
  return 1 / (1 + std::exp((kBonusFrom - expected) / (kSpread * std::sqrt(squares))));
}

// The points for these dice in this entry, less what it costs to use the entry up.
double gainOf(int entry, const std::vector<int>& dice, const Card& card) {
  int laterTurns = std::count(card.isOpen.begin() + 1, card.isOpen.end(), true) - 1;
  double earliness = std::sqrt(std::max(laterTurns - 1, 0) / (kEntries - 2.0));
  int points = scoreOf(entry, dice);
  double gain = points - kLast[entry] - earliness * (kEarly[entry] - kLast[entry]);
  if (entry <= kFaces) {
    gain += kBonus * (bonusChance(card, entry, points) - bonusChance(card, 0, 0));
  }
  return gain;
}

int chooseEntry(const std::vector<int>& dice, const Card& card) {
  int best = 0;
  double bestGain = 0;
  for (int entry = 1; entry <= kEntries; ++entry) {
    if (!card.isOpen[entry]) {
      continue;
    }
    double gain = gainOf(entry, dice, card);
    if (best == 0 || gain > bestGain) {
      best = entry;
      bestGain = gain;
    }
  }
  return best;
}

// Works out expected gains for one turn. It remembers each, since the same dice come up again and
// again.
class Planner {
 public:
  explicit Planner(const Card& card) : card_(card) {}

  // The expected gain of freezing these dice, and rolling the others.
  double ifFrozen(std::vector<int>& frozen, int rollsLeft) {
    int key = keyOf(frozen, rollsLeft);
    if (expected_.contains(key)) {
      return expected_[key];
    }
    double gain = 0;
    if (frozen.size() < kDice) {
      // Roll the missing dice one at a time.
      for (int face = 1; face <= kFaces; ++face) {
        frozen.push_back(face);
        gain += ifFrozen(frozen, rollsLeft) / kFaces;
        frozen.pop_back();
      }
    } else if (rollsLeft > 1) {
      gain = withBestChoice(frozen, rollsLeft - 1);
    } else {
      gain = gainOf(chooseEntry(frozen, card_), frozen, card_);
    }
    expected_[key] = gain;
    return gain;
  }

 private:
  // The same, if we may freeze any of these dice: all of them, or the best choice without one.
  double withBestChoice(std::vector<int> dice, int rollsLeft) {
    int key = keyOf(dice, rollsLeft);
    if (best_.contains(key)) {
      return best_[key];
    }
    double gain = ifFrozen(dice, rollsLeft);
    int count = dice.size();
    for (int i = 0; i < count; ++i) {
      std::vector<int> fewer = dice;
      fewer.erase(fewer.begin() + i);
      gain = std::max(gain, withBestChoice(fewer, rollsLeft));
    }
    best_[key] = gain;
    return gain;
  }

  // One digit counts each face, so the order of the dice does not matter.
  int keyOf(const std::vector<int>& dice, int rollsLeft) const {
    int key = rollsLeft;
    for (int die : dice) {
      key += digits_[die];
    }
    return key;
  }

  const std::vector<int> digits_ = {1, 10, 100, 1000, 10000, 100000, 1000000};
  Card card_;
  std::map<int, double> expected_;
  std::map<int, double> best_;
};

std::vector<bool> chooseFrozen(const std::vector<int>& dice, int rollsLeft, const Card& card) {
  const int kChoices = 32;  // Two for each of five dice.
  Planner planner(card);
  std::vector<bool> best;
  double bestGain = 0;
  for (int choice = 0; choice < kChoices; ++choice) {
    // Each binary digit of the choice decides about one die.
    std::vector<bool> isFrozen;
    std::vector<int> frozen;
    int digits = choice;
    for (int die : dice) {
      isFrozen.push_back(digits % 2 == 1);
      if (digits % 2 == 1) {
        frozen.push_back(die);
      }
      digits /= 2;
    }
    double gain = planner.ifFrozen(frozen, rollsLeft);
    if (choice == 0 || gain > bestGain) {
      best = isFrozen;
      bestGain = gain;
    }
  }
  return best;
}
