// Plays the student's program until it has met every boundary, and checks each line against the
// rules. It goes by the numbers that the program announces, however they were drawn.
#pragma once

#include <array>
#include <set>

#include "starter/forty_two/referee/game.h"

namespace parlor::forty_two {

enum class Rule {
  kInRange,
  kAsksFirst,
  kYesGivesOne,
  kNoStops,
  kEnterIsNoAnswer,
  kRunningScore,
  kPlaysOnAt42,
  kBustsAt43,
  kEndsAtBust,
  kComputerPlays,
  kDrawsAt31,
  kStopsAt32,
  kComputersSum,
  kComputerBusts,
  kComputerSafeAt42,
  kHigherWins,
  kDraw,
  kOneEnding,
};

struct Breach {
  Failure failure;
  Script script;
};

// What the games showed.
struct Record {
  std::map<Rule, Breach> broken;      // The shortest exchange that breaks each.
  std::map<Rule, Strings> unreached;  // The boundaries that no game came to.
  std::set<Say> said;                 // Each kind of line that the program ever printed.
  std::array<Numbers, 2> numbers;     // All the user's, and all the computer's.
  bool pressEnter = true;             // See Game.
  bool canned = false;
  bool endlessComputer = false;  // Its turn ran into a limit in some game.
};

inline constexpr int kHighestNumber = 21;
inline constexpr const char* kRangeHint =
    "Work out the smallest and the largest number that your formula can give.";

// A 22 among the possible numbers hides in this many once in 10,000 times.
inline constexpr size_t kEnoughNumbers = 200;

// The games are played at the first call. Throws the Failure of a program that does not build.
const Record& record();

// No test passes for a program that gives the player no numbers, or only ever the same game.
void requireRealGame();

// Fails if a game broke the rule.
void check(Rule rule);

// Fails unless the program asks again after this line, which is neither yes nor no.
void expectNoAnswer(const std::string& line);

}  // namespace parlor::forty_two
