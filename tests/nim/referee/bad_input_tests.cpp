// No input line may stop the game.
#include "tests/nim/referee/settings.h"

namespace parlor::nim {
namespace {

// Types each line between two good moves.
void expectRefused(const Strings& lines, const std::string& why) {
  for (const std::string& line : lines) {
    Match match = start();
    match.take();
    match.refuse(line, why);
    match.take();
  }
}

// For lines that a program may fairly accept, or take as the first half of something.
void expectSurvived(const Strings& lines) {
  for (const std::string& line : lines) {
    Match match = start();
    match.take();
    match.dialogue.type(line);
    if (!match.dialogue.waiting())
      match.dialogue.fail("the game to continue", "No input line may stop the game.");
  }
}

TEST(bad_input, AsksAgainAfterWords) {
  expectRefused({"banana", "two from the middle", "?!", "%s%s%s%n", "\u00c4pfel"},
                "That is not a move");
}

TEST(bad_input, AsksAgainAfterASymbolInPlaceOfAPile) {
  dependOnPileChecks();
  expectRefused({"@1", "[1"}, "That is not a pile");
}

TEST(bad_input, CarriesOnAfterAnEmptyLine) {
  Match match = start();
  match.take();
  match.refuse("", "An empty line is not a move");
  match.refuse("", "An empty line is not a move");
  match.take();
  expectSurvived({"   "});
}

TEST(bad_input, AsksAgainAfterAVeryLongLine) {
  expectRefused({std::string(3000, 'z')}, "That is not a move");
}

TEST(bad_input, AsksAgainAfterAHugeNumber) {
  // The second is 1 once it has been squeezed into 32 bits.
  const Strings huge = {"A99999999999999999999", "A4294967297", "A" + std::string(400, '9')};
  if (habits().checksCounts) return expectRefused(huge, "That number is much too big");
  dependOn(passes([] { expectSurvived({"A99", "A-1"}); }),
           "the game to continue after A99 and A-1");
  expectSurvived(huge);
}

TEST(bad_input, SurvivesHalfFinishedLines) {
  expectSurvived({"A", "2", "save", "load", "saverules", "loadrules"});
  for (const Feature& feature : features()) {
    // A setting that takes any value at all has already lost its own task.
    if (passes([&] { refusesBadValues(feature); })) expectSurvived(feature.nonsense);
  }
}

TEST(bad_input, EndsAtTheEndOfInput) {
  Match match = start();
  match.take();
  Dialogue opening = play("nim");
  for (Dialogue* game : {&match.dialogue, &opening}) {
    game->endInput();
    if (game->waiting() || game->brokeDown()) {
      game->fail("the program to end",
                 "At the end of the input, reading fails. Does your loop test for that?");
    }
  }
}

}  // namespace
}  // namespace parlor::nim
