// The conversation with the players.
#pragma once

#include <iosfwd>

// Plays Nim, reading lines from `input` and printing to `output`, until the game is over, somebody
// types "quit" or the input ends.
void playNim(std::istream& input, std::ostream& output);
