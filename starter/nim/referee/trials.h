// Finds out, once, what the student's game can do, so that each test leans only on what works.
//
// Features share code, and a fault must cost marks once. So a test first tries in plain play what
// it means to lean on, and a fault that already costs one task is not looked for in the others.
#pragma once

#include "starter/nim/referee/match.h"
#include "tools/suite/suite.h"

namespace nim {

using parlor::cat;
using parlor::Once;
using parlor::passes;
using parlor::Strings;

// The checks of `legal_moves`. Each begins at the start of a game.
void refusesNoSuchPile(Match& match);
void refusesZero(Match& match);
void refusesNegative(Match& match);
void keepsToTheLimit(Match& match);
void refusesAboveThePile(Match& match);

// Plays a whole game and gives whether the last bean won. With `swapped`, the other of two players
// takes that bean.
bool playOut(Match& match, bool swapped);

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

Match startWith(Demands demands, const parlor::RunOptions& options = {});

// Starts a game with the demands of habits(), and types the settings.
Match start(const Strings& settings = {}, const parlor::RunOptions& options = {});

// Checks, or tells, that the settings all hold when typed in this order.
void expectToWork(const Strings& settings);
bool works(const Strings& settings);

// One task that adds a setting.
struct Feature {
  std::string task;
  Strings examples;   // Each makes a difference that Match::checkSettings sees.
  Strings badValues;  // Well-formed, but to be refused.
  Strings nonsense;   // Missing values, words for numbers, and numbers that fit no int.
};

// In the order of the rubric.
const std::vector<Feature>& features();

// The examples that work: of one feature, or of them all.
Strings workingExamples(const Feature& feature);
Strings workingExamples();

// The working examples of other settings that `setting` should leave alone, or the reverse.
Strings undisturbedBy(const std::string& setting);
Strings notDisturbing(const std::string& setting);

// Whether a setting that works is lost after every other, which is then its own fault.
bool isFleeting(const std::string& setting);

// Checks that apply to every feature.
void refusesBadValues(const Feature& feature);
void restartsTheGame(const Feature& feature);
void keepsOtherSettings(const Feature& feature);

// The features that work but fail `check`, if they are most of those that work: the sign of one
// fault in code that they share. Otherwise none.
Strings sharingAFault(const std::function<void(const Feature&)>& check);

}  // namespace nim
