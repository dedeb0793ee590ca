// The tasks that are judged on the student's classes.
#include "starter/yahtzee/referee/classes.h"

namespace parlor::yahtzee {
namespace {

void expectRightClass(const std::string& entry) {
  const std::string className = replaceAll(entry, " ", "");
  expectRightOnEveryRoll(entry, scoresOf(className, className));
}

TEST(unfreeze, FreesEveryDieOfCupsOfSeveralSizes) {
  if (cupFault()) throw *cupFault();
}

TEST(chance, ScoresEveryRoll) { expectRightClass("chance"); }
TEST(full_house, ScoresEveryRoll) { expectRightClass("full house"); }
TEST(small_straight, ScoresEveryRoll) { expectRightClass("small straight"); }
TEST(large_straight, ScoresEveryRoll) { expectRightClass("large straight"); }

}  // namespace
}  // namespace parlor::yahtzee
