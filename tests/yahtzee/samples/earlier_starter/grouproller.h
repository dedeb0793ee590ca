// The rolling half of a turn.
#pragma once

#include <iosfwd>

#include "cupofdice.h"

// Rolls a cup for the player, who chooses between the rolls which dice to keep.
class GroupRoller {
 public:
  // Makes a roller that reads the player's answers from `in` and prints to `out`.
  GroupRoller(std::istream& in, std::ostream& out);

  // Rolls `cup` `times` times and shows each roll. The first time all the dice roll. Before each
  // of the others the player names the dice to freeze, afresh each time.
  void roll(CupOfDice& cup, int times);

 private:
  // Asks which dice to freeze, and freezes them.
  void freezeChosenDice(CupOfDice& cup);

  std::istream& in_;
  std::ostream& out_;
};
