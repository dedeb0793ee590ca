// The setting `players 3`.
#include "tests/nim/referee/settings.h"

namespace parlor::nim {
namespace {

TEST(players, EveryPlayerHasATurnInOrder) {
  for (const int players : {3, 4, 9}) {
    Match match = start({cat("players ", players)});
    while (beansOn(match.position.board) > 1) match.checkSettings();
  }
  expectToWork({"players 3", "players 2"});
}

TEST(players, TheEndingNamesWhoTookTheLastBean) {
  expectToWork({"players 3"});
  dependOnAFairEnding();
  expectTheLastTakerNamed({"players 3"}, *habits().lastBeanWins);
}

TEST(players, StartsTheGameAgain) { checkOnce("players", restartsTheGame); }
TEST(players, KeepsTheOtherSettings) { checkOnce("players", keepsOtherSettings); }
TEST(players, RefusesBadValues) { expectBadValuesRefused("players"); }

}  // namespace
}  // namespace parlor::nim
