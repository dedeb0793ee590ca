// Finds out, once, what the student's game can do, so that each test leans only on what works.
//
// Features share code, and a fault must cost marks once. So a test first tries in plain play what
// it means to lean on, and a fault that already costs one task is not looked for in the others.
#pragma once

#include "starter/nim/referee/match.h"

namespace nim {

using parlor::cat;
using parlor::dependOn;
using parlor::Once;
using parlor::passes;
using parlor::Strings;

// How the game behaves before any setting.
struct Habits {
  Board board;
  Demands demands;  // Without those that it fails, each of which costs its own task.
  bool checksPiles = false;
  bool checksCounts = false;
  bool refusesWords = false;
  std::optional<bool> lastBeanWins;  // Empty if the game names nobody.
  bool fairEnding = false;           // The rule is the same whoever takes the last bean.
};

// Throws the Failure of a game that does not build or shows no board.
const Habits& habits();

// Whether moves and turns work, as `basic_game` asks.
bool playsPlainly();

// Each ends the test as not judged, unless the game has that habit.
void dependOnPileChecks();
void dependOnCountChecks();
void dependOnAnEnding();
void dependOnAFairEnding();

Match startWith(Demands demands, const parlor::RunOptions& options = {});

// Starts a game with the demands of habits(), and types the settings.
Match start(const Strings& settings = {}, const parlor::RunOptions& options = {});

// Plays a whole game and gives whether the last bean won. With `swapped`, the other of two players
// takes that bean.
bool playOut(Match& match, bool swapped);

// Empties the piles one after another, a bean at a time, and looks at every board but the last.
void emptyEachPile(Match& match, const std::function<void()>& look = [] {});

}  // namespace nim
