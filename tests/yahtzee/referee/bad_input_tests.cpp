// The task `bad_choice`, at both questions and at the end of the input.
#include "tests/yahtzee/referee/turns.h"

namespace parlor::yahtzee {
namespace {

constexpr int kFreezeQuestions = 2;

// Each line alone, which gives the shortest exchange, and then all in a row.
void expectAllRefused(const Strings& lines, std::string_view why) {
  for (const std::string& line : lines) {
    Game game = atFirstChoice();
    expectRefused(game, line, why);
    expectTurnCanBeFinished(game, 2);
  }
  Game game = atFirstChoice();
  for (int round = 0; round < 3; round++) {
    for (const std::string& line : lines) {
      expectRefused(game, line, why, "The player may make many mistakes, one after another.");
    }
  }
  expectTurnCanBeFinished(game, 1);
}

TEST(bad_choice, AsksAgainAfterANumberThatIsNotOnTheCard) {
  expectAllRefused(
      {"52", "0", "-1", cat(emptyCard().size() + 1), "99999999999999999999", "4294967297"},
      "the card has no such number");
  Game last = atFirstChoice();
  last.score(last.card().back());
  if (refusesAUsedEntry()) {
    Game game = atSecondChoice();
    game.answer("1");
    expectRefused(game, "52", "the card has no such number",
                  "Do you make all your checks again for each new answer?");
  }
}

TEST(bad_choice, AsksAgainAfterAWord) { expectAllRefused({"banana", "x"}, "that is not a number"); }

TEST(bad_choice, StillWaitsForAnEntryAfterAnEmptyLine) {
  expectAllRefused({""}, "we did not choose an entry");
}

void expectSurvivesBadFreeze(const std::string& line) {
  Game game = Game::withTellingRolls();
  const std::string first = game.dice();
  game.freeze(line);
  if (!game.goesOn()) game.fail("the question again, or the next roll");
  if (game.dice() == first && game.asks(Question::kFreeze)) expectFreezes(game, "");
  // Dice that no roll gives may be an example in the refusal, and then nothing has rolled yet.
  const bool mayHaveAskedAgain = game.areDiceInDoubt();
  const int questions = game.rollOut();
  const bool hasThreeRolls = questions == 1 || (questions == kFreezeQuestions && mayHaveAskedAgain);
  if (!hasThreeRolls) {
    game.fail("three rolls in this turn", "The player must not lose a roll for a bad answer.");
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
    game.fail(
        "the question \"freeze which dice\" twice in this turn",
        "`in >> number` does not read the Enter. The next getline then reads it as an empty line.");
  }
}

void expectEndsWithTheInput(Game game) {
  game.endInput();
  if (game.dialogue().waiting() || game.dialogue().brokeDown()) {
    game.fail("the program to end, because the input has ended",
              "After the end of the input, no answer will come. Do not ask again.");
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
