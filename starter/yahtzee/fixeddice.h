// Dice for tests.
#pragma once

#include <string>

#include "dicegroup.h"

// Dice that show whatever you choose, so that a test need not wait for a lucky roll.
class FixedDice : public DiceGroup {
 public:
  // Makes one die for each digit: FixedDice("11222") is two ones and three twos.
  // Throws std::invalid_argument for any character but 1 to 6.
  explicit FixedDice(const std::string& faces);
};
