// The settings `rule normal` and `rule misere`.
#include "tests/nim/referee/settings.h"

namespace parlor::nim {
namespace {

const std::vector<Strings> kRuleSettings = {{"rule normal"},
                                            {"rule misere"},
                                            {"rule normal", "rule misere"},
                                            {"rule normal", "rule normal"}};

// All that can be asked of a game that names the wrong player.
void expectOppositeEndings() {
  const std::optional<bool> misere = endingAfter("rule misere", habits().demands);
  Match match = start({"rule normal"});
  if (match.finish() == misere)
    match.fail("the opposite result to the one after \"rule misere\"", "The rule must change it.");
}

TEST(win_rule, TheLastBeanWinsOrLosesAsSet) {
  if (habits().wrongEnding) return expectOppositeEndings();
  if (!habits().demands.ending && passes([] { restartsTheGame(featureFor("win_rule")); }))
    flagForReview("It takes the setting of win_rule, but has no ending that would show it.");
  dependOnAnEnding();
  for (const Strings& settings : kRuleSettings) expectToWork(settings);
}

TEST(win_rule, HoldsWhoeverTakesTheLastBean) {
  dependOnAFairEnding();
  for (const Strings& settings : kRuleSettings) {
    Match match = start(settings);
    match.take({match.biggestPile(), 2});
    match.checkSettings();
  }
}

TEST(win_rule, HoldsForMorePlayers) {
  expectToWork({otherRule()});
  dependOnAFairEnding();
  dependOn(passes([] { expectTheLastTakerNamed({"players 3"}, *habits().lastBeanWins); }),
           "a game of three players that ends correctly");
  dependOnLasting("players 3");
  expectTheLastTakerNamed({"players 3", otherRule()}, otherRule() == "rule normal");
}

TEST(win_rule, StartsTheGameAgain) { checkOnce("win_rule", restartsTheGame); }
TEST(win_rule, KeepsTheOtherSettings) { checkOnce("win_rule", keepsOtherSettings); }
TEST(win_rule, RefusesBadValues) { expectBadValuesRefused("win_rule"); }

}  // namespace
}  // namespace parlor::nim
