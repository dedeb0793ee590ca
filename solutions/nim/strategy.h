// How the computer plays.
#pragma once

#include <optional>

#include "game.h"

// Whether perfect play is known for these rules: two players and a minimum take of 1.
bool isSolved(const Rules& rules);

// A move that lets the player to move force a win, or std::nullopt if there is none or the rules
// are not solved. If several moves win, picks the one on the first pile.
//
//   winningMove(Game{})  // Move{.pile = 0, .beans = 3}
std::optional<Move> winningMove(const Game& game);

// The computer's choice in an unfinished game: a winning move if it knows one. Otherwise it takes
// as little as it can from the biggest pile, which leaves the others the most room to go wrong.
Move computerMove(const Game& game);
