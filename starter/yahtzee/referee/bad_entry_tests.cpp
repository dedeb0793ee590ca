// The task `bad_choice`, at the question "score by which number".
#include "starter/yahtzee/referee/turns.h"

namespace parlor::yahtzee {
namespace {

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
      expectRefused(game, line, why, "The player may be wrong any number of times in a row.");
    }
  }
  expectTurnCanBeFinished(game, 1);
}

TEST(bad_choice, AsksAgainAfterANumberThatIsNotOnTheCard) {
  expectAllRefused({"52", "0", "-1", cat(emptyCard().size() + 1), "99999999999999999999"},
                   "the card has no such number");
  Game last = atFirstChoice();
  last.score(last.card().back());
  if (refusesAUsedEntry()) {
    Game game = atSecondChoice();
    game.answer("1");
    expectRefused(game, "52", "the card has no such number",
                  "Is every new answer checked in full?");
  }
}

TEST(bad_choice, AsksAgainAfterAWord) { expectAllRefused({"banana", "x"}, "that is not a number"); }

TEST(bad_choice, StillWaitsForAnEntryAfterAnEmptyLine) {
  expectAllRefused({""}, "no entry was chosen");
}

}  // namespace
}  // namespace parlor::yahtzee
