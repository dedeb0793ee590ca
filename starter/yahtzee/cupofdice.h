// The dice that the player rolls.
#pragma once

#include <vector>

#include "dicegroup.h"

// Dice that roll together. A frozen die keeps its face when the others roll.
class CupOfDice : public DiceGroup {
 public:
  // Makes a cup of `size` dice, none of them frozen. All show 1 until they are rolled.
  explicit CupOfDice(int size);

  // Rolls every die that is not frozen.
  void roll();

  // Freezes the die at `position`. Throws std::out_of_range if there is no such die.
  void freeze(int position);

  // Returns whether the die at `position` is frozen.
  bool isFrozen(int position) const;

  // Lets every die roll again. The dice keep their faces until the next roll.
  void unfreezeAll();

 private:
  std::vector<bool> frozen_;  // One for each die.
};
