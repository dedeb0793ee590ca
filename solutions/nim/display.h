// What the program says about a game. These functions build text and leave printing to the caller.
#pragma once

#include <string>

#include "game.h"

// The player's name, or "Player 1" for a player 0 who has none.
std::string playerName(const Rules& rules, int player);

// A sentence or two on what may be taken and what the last bean does.
std::string describeRules(const Rules& rules);

// The piles, one to a line: "A: *** 3".
std::string drawBoard(const Game& game);

// Why `move` is illegal, or an empty string if it is legal.
std::string explainFault(const Game& game, Move move);

// Advice for the player to move.
std::string describeHint(const Game& game);

// Who took the last bean of a finished game, and what came of it.
std::string describeEnding(const Game& game);
