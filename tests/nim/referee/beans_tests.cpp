// The setting `beans B 9`.
#include "tests/nim/referee/settings.h"

namespace parlor::nim {
namespace {

TEST(beans, SetsAnyPileToAnySize) {
  for (int pile = 0; pile < std::ssize(habits().board); ++pile) {
    for (const int beans : {2, 12, 20})
      start({cat("beans ", pileName(pile), " ", beans)}).take({pile, 1});
  }
  start({"beans A 1"}).take({0, 1});
}

TEST(beans, SetsTheLastOfNinePiles) {
  dependOnSettings({"piles 9", "beans A 7"});
  dependOnLasting("piles 5");
  expectToWork({"piles 9", "beans I 20"});
}

TEST(beans, StartsTheGameAgain) { checkOnce("beans", restartsTheGame); }
TEST(beans, KeepsTheOtherSettings) { checkOnce("beans", keepsOtherSettings); }
TEST(beans, RefusesBadValues) { expectBadValuesRefused("beans"); }

}  // namespace
}  // namespace parlor::nim
