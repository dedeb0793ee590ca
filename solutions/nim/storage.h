// Saving to files and loading from them.
//
// A file is a heading with the format's version, the settings just as a player would type them, and
// the word "end", which shows that nothing was cut off. A saved game adds its board and turn:
//
//   nim-game 1
//   board 1 4 5
//   turn 2
//   players 2
//   ...
//   end
//
// Every function throws a Refusal when it cannot do its job. A save that fails leaves an older file
// of that name as it was.
#pragma once

#include <string>

#include "game.h"

// Writes the rules to the file at `path`.
void saveRules(const Rules& rules, const std::string& path);

// Reads a file written by saveRules.
Rules loadRules(const std::string& path);

// Writes an unfinished game, with its rules, to the file at `path`.
void saveGame(const Game& game, const std::string& path);

// Reads a file written by saveGame.
Game loadGame(const std::string& path);
