// How piles and moves are written down.
#pragma once

#include <optional>
#include <string>

#include "game.h"

// The letter of a pile: "A" for pile 0.
std::string pileName(int pile);

// The pile that a letter of either case stands for, whether or not the game has that many, or
// std::nullopt if `text` is not a single letter.
std::optional<int> parsePile(const std::string& text);

// A move as a player would type it: "B2".
std::string moveName(Move move);

// Reads "B2", "b2", "B 2", "2B" and the like, or gives std::nullopt. The move may be illegal.
std::optional<Move> parseMove(const std::string& line);
