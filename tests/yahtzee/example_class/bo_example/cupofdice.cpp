// Yahtzee, by Bo Example
#include "cupofdice.h"

#include "die.h"

CupOfDice::CupOfDice(int size) : DiceGroup(size), frozen_(size, false) {}

void CupOfDice::roll() {
  for (int position = 0; position < size(); position++) {
    if (!isFrozen(position)) {
      setValue(position, rollDie());
    }
  }
}

void CupOfDice::freeze(int position) { frozen_.at(position) = true; }

bool CupOfDice::isFrozen(int position) const { return frozen_.at(position); }

void CupOfDice::unfreezeAll() {
  for (int position = 0; position < size(); position++) {
    frozen_[position] = false;
  }
}
