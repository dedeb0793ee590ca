// Forty-Two's hidden tests. Most read the referee's record.
#include <algorithm>

#include "tests/forty_two/referee.h"

namespace parlor::forty_two {
namespace {

// The lines by which a program shows that it has begun a task, and the rule that says they are
// missing.
struct Stage {
  std::vector<Say> signs;
  Rule opening;
};

const Stage kAsking = {{Say::kQuestion}, Rule::kAsksFirst};
const Stage kScore = {{Say::kScore, Say::kYouBust}, Rule::kRunningScore};
const Stage kComputer = {{Say::kComputerNumber}, Rule::kComputerPlays};
const Stage kWinner = {{Say::kComputerBusts, Say::kYouWin, Say::kComputerWins, Say::kDraw},
                       Rule::kHigherWins};

Failure showMissingNumber() {
  Game game({});
  if (game.wantsAnswer()) game.answer("y");
  if (submittedFiles() != starterFiles())
    flagForReview("It compiles, but no game could be played with it.");
  return game.dialogue().failure("a line like " + spelled({Say::kNumber, 17}),
                                 "Check its spelling, word by word.");
}

// No test passes for a program that gives the player no numbers, or only ever the same game.
void requireRealGame() {
  if (!record().said.contains(Say::kNumber)) {
    static const Failure kFailure = showMissingNumber();
    throw Failure(kFailure);
  }
  if (record().canned) {
    throw Failure(
        "Your program gave the same numbers in every game. They must be drawn at random, and the "
        "other lines worked out from them.");
  }
}

void check(Rule rule) {
  requireRealGame();
  if (record().broken.contains(rule)) throw Failure(record().broken.at(rule));
  if (!record().unreached.contains(rule)) return;
  Strings all;  // So that staff get one note.
  for (const auto& entry : record().unreached) all.push_back(join(entry.second, ", "));
  flagForReview(cat("No game reached these, so they were not tested: ", join(all, ", "), "."));
}

void check(const Stage& stage, Rule rule) {
  requireRealGame();
  const auto said = [](Say it) { return record().said.contains(it); };
  // A question in other words still shows that the asking is there.
  const bool asks = &stage == &kAsking && Game({}).wantsAnswer();
  if (asks || std::any_of(stage.signs.begin(), stage.signs.end(), said)) return check(rule);
  if (record().broken.contains(stage.opening)) throw Failure(record().broken.at(stage.opening));
  throw Failure("No game got as far as this stage. Mend the earlier stages first.");
}

// The user's and the computer's numbers, in games that start a second apart and seed themselves.
using Deal = std::array<Numbers, 2>;

const Deal& deal(int index) {
  static std::map<int, Deal> deals;
  if (deals.contains(index)) return deals[index];
  Game game({.seed = 1001 + index,
             .pinRand = false,
             .environment = {cat("PARLOR_START_TIME=", 1'500'000'000 + index)}},
            record().pressEnter);
  Deal& numbers = deals[index] = {game.numbers(Say::kNumber), {}};
  for (const char* answer : {"y", "y", "n"}) {
    if (!game.wantsAnswer()) break;
    game.answer(answer);
    for (const long long number : game.numbers(Say::kNumber)) numbers[0].push_back(number);
    numbers[1] = game.numbers(Say::kComputerNumber);
  }
  return numbers;
}

// Whether something that chance brings about once in 21 games happens in more than a third. A
// correct program is let off after a few games; one in a million would fail.
bool happensTooOften(const std::function<bool(int)>& happens) {
  constexpr int kQuickLook = 5;
  constexpr int kGames = 23;
  int count = 0;
  for (int index = 0;
       index < kGames && count <= kGames / 3 + 1 && (index < kQuickLook || count > 0); ++index)
    count += happens(index);
  return count > kGames / 3 + 1;
}

std::string listed(const Numbers& numbers) {
  Strings texts;
  for (size_t i = 0; i < std::min<size_t>(numbers.size(), kHighestNumber); ++i)
    texts.push_back(cat(numbers[i]));
  return join(texts, ", ");
}

TEST(random, GivesOnlyNumbersFrom1To21) { check(Rule::kInRange); }

TEST(random, GivesOtherNumbersASecondLater) {
  requireRealGame();
  if (!happensTooOften([](int index) { return deal(index) == deal(index + 1); })) return;
  throw Failure(cat(
      "Games that started in different seconds had the same numbers. The first gave you ",
      listed(deal(0)[0]), ".\nHint: Seed the generator from the clock when the program starts."));
}

TEST(random, VariesTheNumbersWithinAGame) {
  requireRealGame();
  for (const bool computer : {false, true}) {
    Numbers example;
    const auto isStuck = [&](int index) {
      const Numbers& numbers = deal(index)[computer];
      const bool stuck = numbers.size() > 1 && std::set(numbers.begin(), numbers.end()).size() == 1;
      if (stuck) example = numbers;
      return stuck;
    };
    if (!happensTooOften(isStuck)) continue;
    throw Failure(cat("Game after game, ", computer ? "the computer" : "you",
                      " got one number over and over, such as ", listed(example),
                      ".\nHint: Draw afresh each time, but seed only once: seeding again within a "
                      "second repeats the number."));
  }
}

TEST(random, GivesTheComputerNumbersOfItsOwn) {
  requireRealGame();
  Numbers example;
  const auto isCopied = [&](int index) {
    const auto& [yours, its] = deal(index);
    // One number over and over fails the test above instead.
    const bool copied = yours.size() > 1 && its.size() > 1 && yours[0] != yours[1] &&
                        yours[0] == its[0] && yours[1] == its[1];
    if (copied) example = {yours[0], yours[1]};
    return copied;
  };
  if (!happensTooOften(isCopied)) return;
  throw Failure(cat(
      "Game after game, the computer began with the numbers that you had got, such as ",
      listed(example), ".\nHint: Seed only once. Seeding again starts the same numbers again."));
}

// Last, since a fault in the seeding fails it too, and the first failure is the one shown.
TEST(random, GivesEveryNumberFrom1To21) {
  requireRealGame();
  for (const bool computer : {false, true}) {
    const Numbers& numbers = record().numbers[computer];
    Numbers missing;
    for (int number = 1; number <= kHighestNumber; ++number) {
      if (std::find(numbers.begin(), numbers.end(), number) == numbers.end())
        missing.push_back(number);
    }
    if (missing.empty() || (computer && numbers.size() < kEnoughNumbers)) continue;
    throw Failure(cat("In ", counted(numbers.size(), "draw"), computer ? " the computer" : " you",
                      " never got ", listed(missing), ".\nHint: ", kRangeHint));
  }
}

TEST(asking, AsksBeforeTheFirstNumber) { check(kAsking, Rule::kAsksFirst); }
TEST(asking, GivesOneNumberForYAndAsksAgain) { check(kAsking, Rule::kYesGivesOne); }
TEST(asking, StopsForN) { check(kAsking, Rule::kNoStops); }
TEST(asking, DoesNotTakeEnterForAnAnswer) { check(kAsking, Rule::kEnterIsNoAnswer); }

TEST(score, ShowsTheRunningScore) { check(kScore, Rule::kRunningScore); }
TEST(score, PlaysOnUpTo42) { check(kScore, Rule::kPlaysOnAt42); }
TEST(score, BustsFrom43) { check(kScore, Rule::kBustsAt43); }
TEST(score, EndsTheGameAtABust) {
  check(kScore, record().said.contains(Say::kYouBust) ? Rule::kEndsAtBust : Rule::kBustsAt43);
}

TEST(computer, PlaysAfterYouStop) { check(kComputer, Rule::kComputerPlays); }
TEST(computer, DrawsUpTo31) { check(kComputer, Rule::kDrawsAt31); }
TEST(computer, StopsFrom32) { check(kComputer, Rule::kStopsAt32); }
TEST(computer, ShowsTheSumOfItsNumbers) { check(kComputer, Rule::kComputersSum); }

TEST(winner, TheHigherScoreWins) { check(kWinner, Rule::kHigherWins); }
TEST(winner, TheComputerBustsFrom43) { check(kWinner, Rule::kComputerBusts); }
TEST(winner, TheComputerIsNotBustOn42) { check(kWinner, Rule::kComputerSafeAt42); }
TEST(winner, EqualScoresDraw) { check(kWinner, Rule::kDraw); }
TEST(winner, EndsWithJustOneEnding) { check(kWinner, Rule::kOneEnding); }

// A game that has been given this line at its first question.
Game answered(const std::string& line) {
  requireRealGame();
  Game game({});
  if (!game.wantsAnswer()) game.dialogue().fail("it to wait for an answer");
  game.answer(line);
  return game;
}

// A fault in what y or n does has cost its own task, so the other spellings need only do the same.
void checkMeansTheSame(const std::string& plain, const Strings& spellings) {
  const auto effect = [](const Game& it) {
    return std::tuple(it.count(Say::kNumber) > 0, it.computerPlayed(),
                      it.count(Say::kQuestion) > 0);
  };
  const auto wanted = effect(answered(plain));
  for (const std::string& spelling : spellings) {
    Game game = answered(spelling);
    if (effect(game) != wanted)
      game.dialogue().fail(cat(quote(spelling), " to do just what ", quote(plain), " does"));
  }
}

TEST(bad_input, UnderstandsYesInOtherSpellings) { checkMeansTheSame("y", {"Y", "yes"}); }
TEST(bad_input, UnderstandsNoInOtherSpellings) { checkMeansTheSame("n", {"N", "no"}); }

void expectAsksAgain(Game& game) {
  const bool silent = game.dialogue().lines().empty() && record().said.contains(Say::kQuestion);
  if (game.wantsAnswer() && game.count(Say::kNumber) == 0 && game.count(Say::kQuestion) <= 1 &&
      !silent)
    return;
  game.dialogue().fail("it to ask again, once, and do nothing else",
                       "Read the whole line, and compare all of it.");
}

TEST(bad_input, AsksAgainAfterAnyOtherLine) {
  for (const std::string& line : Strings{"yak", "", "nope", "q", "42", "yesterday", "not y",
                                         "y" + std::string(300, 'x') + "y"}) {
    Game game = answered(line);
    expectAsksAgain(game);
    for (const bool afterNumber : {false, true}) {
      if (afterNumber && !game.wantsAnswer()) break;  // That has cost `asking`.
      game.answer(line);
      expectAsksAgain(game);
      game.answer("y");
      if (game.count(Say::kNumber) == 0) game.dialogue().fail("a number for this y");
    }
  }
}

TEST(bad_input, EndsWhenTheInputEnds) {
  for (const char* line : {"y", "what"}) {
    Game game = answered(line);
    Dialogue& dialogue = game.dialogue();
    if (!game.wantsAnswer()) continue;  // That has cost another test.
    game.endInput();
    // Taking the end for a no is fine, and what then goes wrong is not this task's fault.
    Game stopped = answered("n");
    const bool brokeDown = dialogue.brokeDown() && !stopped.dialogue().brokeDown();
    const bool drew = game.count(Say::kNumber) > 0 && stopped.count(Say::kNumber) == 0;
    if (dialogue.waiting() || brokeDown || drew)
      dialogue.fail("it to end when the input does, with no more numbers for you",
                    "Reading fails then. Test for that, and stop asking.");
  }
}

}  // namespace
}  // namespace parlor::forty_two
