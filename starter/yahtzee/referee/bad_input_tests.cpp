// The task `bad_choice`, at the question "freeze which dice" and at the end of the input.
#include "starter/yahtzee/referee/turns.h"

namespace parlor::yahtzee {
namespace {

constexpr int kFreezeQuestions = 2;

void expectSurvivesBadFreeze(const std::string& line) {
  Game game = Game::withTellingRolls();
  const std::string first = game.dice();
  game.freeze(line);
  if (!game.goesOn()) game.fail("the question again, or the next roll");
  if (game.dice() == first && game.asks(Question::kFreeze)) expectFreezes(game, "");
  if (game.rollOut() != 1) {
    game.fail("three rolls in this turn", "A refused answer must not use up a roll.");
  }
}

TEST(bad_choice, SurvivesBadFreezeInputAndObeysGood) {
  for (const char* line : {"7", "5", "banana", "-1", "0 9", "0,x", "0/"})
    expectSurvivesBadFreeze(line);
  for (const char* positions : {"034", "0 3 4", "21", "01234"}) {
    Game game = Game::withTellingRolls();
    expectFreezes(game, positions);
  }
  Game second = Game::withTellingRolls();
  expectFreezes(second, "");
  expectFreezes(second, "14");
  Game game = atFirstChoice();
  game.score(game.card()[0]);
  if (game.rollOut() != kFreezeQuestions) {
    game.fail("to be asked twice in this turn which dice to freeze",
              "After `in >> number` the Enter is still unread, and the next getline takes it.");
  }
}

void expectEndsWithTheInput(Game game) {
  game.endInput();
  if (game.dialogue().waiting() || game.dialogue().brokeDown()) {
    game.fail("the program to end by itself, since the input has ended",
              "Once the input has ended, asking again never gets an answer.");
  }
}

TEST(bad_choice, EndsWhenTheInputEnds) {
  expectEndsWithTheInput(atFirstChoice());
  expectEndsWithTheInput(Game::withTellingRolls());
  expectEndsWithTheInput(atSecondChoice());
  for (const char* line : {"52", "banana"}) {
    Game game = atFirstChoice();
    if (refuses(game, line)) expectEndsWithTheInput(std::move(game));
  }
  Game used = atSecondChoice();
  if (refuses(used, "1")) expectEndsWithTheInput(std::move(used));
  Game rolling = Game::withTellingRolls();
  rolling.answer("7");
  if (rolling.goesOn()) expectEndsWithTheInput(std::move(rolling));
}

}  // namespace
}  // namespace parlor::yahtzee
