// The settings `rule normal` and `rule misere`.
#include "starter/nim/referee/setting_checks.h"

namespace nim {
namespace {

const std::vector<Strings> kRules = {{"rule normal"},
                                     {"rule misere"},
                                     {"rule normal", "rule misere"},
                                     {"rule normal", "rule normal"}};

TEST(win_rule, TheLastBeanWinsOrLosesAsSet) {
  if (!habits().demands.ending && passes([] { restartsTheGame(featureFor("win_rule")); })) {
    parlor::flagForReview(
        "It takes the setting of win_rule, but has no ending that would show it.");
  }
  dependOnAnEnding();
  for (const Strings& settings : kRules) expectToWork(settings);
}

TEST(win_rule, HoldsWhoeverTakesTheLastBean) {
  dependOnAFairEnding();
  for (const Strings& settings : kRules) {
    Match match = start(settings);
    match.take({match.biggestPile(), 2});
    match.checkSettings();
  }
}

TEST(win_rule, HoldsForMorePlayers) {
  expectToWork({otherRule()});
  dependOnAFairEnding();
  dependOn(passes([] { expectTheLastTakerNamed({"players 3"}, *habits().lastBeanWins); }),
           "a game of three players that ends rightly");
  dependOnLasting("players 3");
  expectTheLastTakerNamed({"players 3", otherRule()}, otherRule() == "rule normal");
}

TEST(win_rule, StartsTheGameAgain) { checkOnce("win_rule", restartsTheGame); }
TEST(win_rule, KeepsTheOtherSettings) { checkOnce("win_rule", keepsOtherSettings); }
TEST(win_rule, RefusesBadValues) { expectBadValuesRefused("win_rule"); }

}  // namespace
}  // namespace nim
