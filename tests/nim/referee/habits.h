// Finds out, once, what the student's game can do, so that each test leans only on what works.
//
// Features share code, and a fault must cost marks once. So a test first tries in plain play what
// it means to lean on, and a fault that already costs one task is not looked for in the others.
#pragma once

#include "tests/nim/referee/match.h"

namespace parlor::nim {

// How the game behaves before any setting.
struct Habits {
  Board board;
  Demands demands;  // Without those that it fails, each of which costs its own task.
  bool checksPiles = false;
  bool checksCounts = false;
  bool refusesWords = false;
  std::optional<bool> lastBeanWins;  // Empty if the game names nobody.
  bool fairEnding = false;           // The rule is the same whoever takes the last bean.
  // It names the wrong player, whatever the rule. That costs standard_game, and no other test then
  // looks at an ending.
  bool wrongEnding = false;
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

Match startWith(Demands demands, const RunOptions& options = {});

// Starts a game with the demands of habits(), and types the settings.
Match start(const Strings& settings = {}, const RunOptions& options = {});

// Plays a whole game and gives whether the last bean won. With `swapped`, the other of two players
// takes that bean.
bool playOut(Match& match, bool swapped);

// Whether the game says that the last bean wins, after this setting. Empty if it says nothing.
std::optional<bool> endingAfter(const std::string& rule, Demands demands);

// Empties the piles one after another, a bean at a time, and looks at every board but the last.
void emptyEachPile(Match& match, const std::function<void()>& look = [] {});

// Moves that must be refused. `legal_moves` is judged by these, and habits() is measured by them.
// Each begins at the start of a game.
void refusesNoSuchPile(Match& match);
void refusesZero(Match& match);
void refusesNegative(Match& match);
void keepsToTheLimit(Match& match);
void refusesAboveThePile(Match& match);

}  // namespace parlor::nim
