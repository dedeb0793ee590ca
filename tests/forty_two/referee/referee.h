// Plays the student's program until it has met every boundary, and checks each line against the
// rules. It goes by the numbers that the program announces, however they were drawn.
#pragma once

#include <array>
#include <set>

#include "tests/forty_two/referee/game.h"

namespace parlor::forty_two {

// In the order of their stages.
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

// The game with the most of something: numbers, say.
struct Extreme {
  long long size = 0;
  Script script;
};

// What the games showed.
struct Record {
  std::map<Rule, Breach> broken;      // The shortest exchange that breaks each.
  std::map<Rule, Strings> unreached;  // The boundaries that no game came to.
  std::set<Say> said;                 // Each kind of line that the program ever printed.
  std::array<Numbers, 2> numbers;     // All the user's, and all the computer's.
  std::map<std::pair<std::string, std::string>, Extreme> extremes;  // By task, and that something.
  Typing typing = Typing::kLine;
  bool dealsFairly = false;  // Every number was the one that a fair dealer of dealers.h gives.
  std::string bias;          // That of the dealer who gave every number.
  bool steered = false;      // Some seeds were chosen for their numbers.
  bool canned = false;
  bool endlessComputer = false;  // Its turn ran into a limit in some game.
};

inline constexpr int kHighestNumber = 21;
inline constexpr int kComputerStops = 32;
inline constexpr const char* kRangeHint =
    "What are the smallest and the largest number that your formula can give?";

// A 22 among the possible numbers hides in this many once in 10,000 times.
inline constexpr size_t kEnoughNumbers = 200;

// The games are played at the first call. Throws the Failure of a program that does not build.
const Record& record();

// No test passes for a program that gives the player no numbers, or only ever the same game.
void requireRealGame();

// The number that a player got every time, whatever the seed.
std::optional<long long> onlyNumber(bool computer);

// The line "Hint: ..." for a failure about the numbers. It is `usual`, unless a player got the same
// number whatever the seed: then neither the seed nor the range is the cause.
std::string hintOnNumbers(std::string_view usual);

// Fails if a game broke the rule.
void check(Rule rule);

Game playAgain(const Script& script);

// Fails unless the program asks again after this line, which is neither yes nor no.
void expectNoAnswer(const std::string& line);

// The user's and the computer's numbers in a short game.
using Deal = std::array<Numbers, 2>;

// Something that may be wrong with a game, given that and the game which starts a second later.
using Symptom = std::function<bool(const Deal& deal, const Deal& next)>;

// Whether something that chance brings about once in 21 games happens in more than a third. A
// correct program is let off after a few games; one in a million would fail. The games seed
// themselves, unless `ignoreSrand`.
bool happensTooOften(const Symptom& happens, bool ignoreSrand = false);

// As hintOnNumbers(), for numbers that repeat within a game, and from one game to the next. srand
// is blamed only if ignoring it helps.
std::string hintOnRepeats(const Symptom& repeats);
std::string hintOnSameGames(const Symptom& same);

// Fails if the user's, or the computer's, numbers are not all equally likely.
void expectEven(bool computer);

std::string listed(const Numbers& numbers);

}  // namespace parlor::forty_two
