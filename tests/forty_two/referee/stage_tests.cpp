// The stages from `asking` to `winner`. Each test reads the referee's record.
#include <algorithm>

#include "tests/forty_two/referee/referee.h"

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

bool hasEveryEnding() {
  return hasLiteralWith("busts") && hasLiteralWith("you win") && hasLiteralWith("computer wins") &&
         hasLiteralWith("a draw");
}

// A stage cannot have been begun without one of its words.
const bool kTellsAttempts = tellAttemptsBy([](const std::string& task) {
  const std::map<std::string, std::string> words = {
      {"asking", "another"}, {"score", "score"}, {"computer", "computer"}, {"winner", "win"}};
  return !words.contains(task) || hasLiteralWith(words.at(task));
});

void check(const Stage& stage, Rule rule) {
  requireRealGame();
  const auto said = [](Say it) { return record().said.contains(it); };
  // A question in other words still shows that the asking is there.
  const bool asks = &stage == &kAsking && Game({}).wantsAnswer();
  if (asks || std::ranges::any_of(stage.signs, said)) return check(rule);
  if (&stage == &kWinner && record().endlessComputer && hasEveryEnding())
    excuse(
        "The computer's turn never ends. You lose `computer` for that. Until you fix it, we cannot "
        "test `winner`.");
  if (record().broken.contains(stage.opening)) check(stage.opening);
  throw Failure("No game reached this stage. Fix the earlier stages first.");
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

}  // namespace
}  // namespace parlor::forty_two
