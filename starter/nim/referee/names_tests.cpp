// The setting `name 1 Ada King`.
#include "starter/nim/referee/setting_checks.h"

namespace nim {
namespace {

TEST(names, AsksEachPlayerByTheirWholeName) {
  expectToWork({"name 1 Ada King"});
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
  if (parlor::contains(readPrompt(match.dialogue.lines(), match.position.names), "tholomew")) {
    match.dialogue.fail("only the new name, Kit");
  }
}

TEST(names, TheEndingUsesTheName) {
  expectToWork({"name 1 Grace"});
  dependOnAFairEnding();
  dependOn(!parlor::contains(sharingAFault(keepsOtherSettings), "names"),
           "one setting to leave the others as they are");
  for (const bool swapped : {false, true}) {
    Match match = start({"name 1 Grace", "name 2 Ada King"});
    const bool lastBeanWins = playOut(match, swapped);
    const Names& names = match.position.names;
    const Verdict verdict = readVerdicts(match.dialogue.lines(), names).front();
    if (lastBeanWins != habits().lastBeanWins ||
        !parlor::contains(verdict.line, parlor::lowerCase(names.at(verdict.player)))) {
      match.dialogue.fail("the ending to give the right player's name");
    }
  }
}

TEST(names, StartsTheGameAgain) { checkOnce("names", restartsTheGame); }
TEST(names, KeepsTheOtherSettings) { checkOnce("names", keepsOtherSettings); }
TEST(names, RefusesBadValues) { expectBadValuesRefused("names"); }

}  // namespace
}  // namespace nim
