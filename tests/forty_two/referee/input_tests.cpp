// The task `bad_input`.
#include "tests/forty_two/referee/referee.h"

namespace parlor::forty_two {
namespace {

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
      game.dialogue().fail(cat(quote(spelling), " to do the same as ", quote(plain)));
  }
}

TEST(bad_input, UnderstandsYesInOtherSpellings) { checkMeansTheSame("y", {"Y", "yes"}); }
TEST(bad_input, UnderstandsNoInOtherSpellings) { checkMeansTheSame("n", {"N", "no"}); }

void expectAsksAgain(Game& game) {
  const bool silent = game.dialogue().lines().empty() && record().said.contains(Say::kQuestion);
  if (game.wantsAnswer() && game.count(Say::kNumber) == 0 && game.count(Say::kQuestion) <= 1 &&
      !silent)
    return;
  game.dialogue().fail("it to ask again, only once, and do nothing else",
                       "Read the whole line, and compare all of it.");
}

TEST(bad_input, AsksAgainAfterAWordOrAnEmptyLine) {
  expectNoAnswer("yak");
  expectNoAnswer("");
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
      dialogue.fail("it to end when the input ends, with no more numbers for you",
                    "At the end of the input, reading fails. Test for that, and stop asking.");
  }
}

}  // namespace

void expectNoAnswer(const std::string& line) {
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

}  // namespace parlor::forty_two
