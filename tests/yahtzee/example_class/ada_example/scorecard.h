/* Ada Example */
// The player's score card.
#pragma once

#include <iosfwd>
#include <memory>
#include <vector>

#include "dicegroup.h"
#include "scoreentry.h"

// A list of entries, numbered from 1 as the player sees them. It knows none of their rules.
class ScoreCard {
 public:
  // Makes a card on which every entry is open.
  ScoreCard();

  // Returns how many entries there are.
  int size() const;

  // Returns entry `number`. Throws std::out_of_range unless `number` is from 1 to size().
  const ScoreEntry& entry(int number) const;

  // Scores `dice` in entry `number`. Throws std::out_of_range if there is no such entry.
  void score(int number, const DiceGroup& dice);

  // Asks the player for an entry and scores the dice there. Returns false at end of input.
  bool score(const DiceGroup& dice);

  int total() const;

  // Returns whether every entry has been scored.
  bool allFilled() const;

  // Prints one line for each entry: its number, its name, and its score or, while it is open, *.
  void display(std::ostream& out) const;

 private:
  std::vector<std::unique_ptr<ScoreEntry>> entries_;
};
