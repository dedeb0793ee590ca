// Author: Robin Example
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

  // Returns whether every entry has been scored.
  bool allFilled() const;

  // Returns the sum of the scores in the upper section, "ones" to "sixes".
  int upperTotal() const;

  // Returns 35 once upperTotal() has reached 63, and 0 until then.
  int bonus() const;

  // Returns the sum of all the scores so far and the bonus.
  int total() const;

  // Prints one line for each entry: its number, its name, and its score or, while it is open, *.
  // The upper subtotal and the bonus follow.
  void display(std::ostream& out) const;

  // Prints what `dice` would score in each open entry.
  void displayPossible(const DiceGroup& dice, std::ostream& out) const;

 private:
  // Returns the sum of the scores in entries 1 to `last`. An open entry counts as 0.
  int sumUpTo(int last) const;

  std::vector<std::unique_ptr<ScoreEntry>> entries_;
};
