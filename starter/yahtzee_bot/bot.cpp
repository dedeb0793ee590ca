#include "bot.h"

// TODO: this bot rolls all the dice again, whatever they show.
std::vector<bool> chooseFrozen(const std::vector<int>& /*dice*/, int /*rollsLeft*/,
                               const Card& /*card*/) {
  return {false, false, false, false, false};
}

// TODO: this is legal only in the first turn.
int chooseEntry(const std::vector<int>& /*dice*/, const Card& /*card*/) { return kChance; }
