// One line of the score card.
#pragma once

#include <string>

#include "dicegroup.h"

// What all entries have in common: a name and, once used, a score. Each subclass adds the one
// thing that differs, its rule, by overriding calcScore.
class ScoreEntry {
 public:
  static constexpr int kNotScored = -1;

  virtual ~ScoreEntry() = default;

  // Returns what `dice` would score in this entry, and changes nothing. There are five dice, in
  // any order.
  virtual int calcScore(const DiceGroup& dice) const = 0;

  // Writes calcScore(dice) into this entry, over whatever it held.
  void score(const DiceGroup& dice);

  // Returns the score written into this entry, or kNotScored if there is none yet.
  int getScore() const;

  // Returns whether a score has been written into this entry.
  bool isScored() const;

  // Returns the name that the card shows.
  const std::string& getName() const;

 protected:
  // Makes an entry called `name` that has no score yet.
  explicit ScoreEntry(const std::string& name);

 private:
  std::string name_;
  int score_ = kNotScored;
};
