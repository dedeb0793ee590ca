// The setting `name 1 Ada King`.
#include "tests/nim/referee/settings.h"

namespace parlor::nim {
namespace {

TEST(names, AsksEachPlayerByTheirWholeName) {
  expectToWork({cat("name 1 ", kLongestName)});
  expectToWork({"name 2 Jo de la Rue"});
  expectToWork({"name 1 Bartholomew", "name 1 Kit"});
}

TEST(names, NamesAnyOfNinePlayers) {
  dependOnSettings({"players 9", "name 1 Grace"});
  dependOnLasting("players 3");
  expectToWork({"players 9", "name 3 Grace"});
  expectToWork({"players 9", "name 9 Grace"});
}

TEST(names, ANewNameReplacesTheOldOne) {
  Match match = start({"name 1 Bartholomew", "name 1 Kit"});
  if (contains(match.prompt(), "tholomew")) match.dialogue.fail("only the new name, Kit");
}

TEST(names, TheEndingUsesTheName) {
  expectToWork({"name 1 Grace"});
  dependOnAFairEnding();
  dependOn(!contains(sharingAFault(keepsOtherSettings), "names"),
           "each setting to keep the other settings");
  for (const bool swapped : {false, true}) {
    Match match = start({"name 1 Grace", "name 2 Ada King"});
    const bool lastBeanWins = playOut(match, swapped);
    const Names& names = match.position.names;
    bool named = false;
    for (const Verdict& verdict : surest(match.verdicts(names)))
      named |= contains(verdict.line, lowerCase(playerName(match.position, verdict.player)));
    if (lastBeanWins != habits().lastBeanWins || !named) {
      match.dialogue.fail("the right player's name in the result");
    }
  }
}

TEST(names, StartsTheGameAgain) { checkOnce("names", restartsTheGame); }
TEST(names, KeepsTheOtherSettings) { checkOnce("names", keepsOtherSettings); }
TEST(names, RefusesBadValues) { expectBadValuesRefused("names"); }

}  // namespace
}  // namespace parlor::nim
