// What grading tries beyond tests/yahtzee/referee.
#include "tests/yahtzee/referee/classes.h"

namespace parlor::yahtzee {
namespace {

TEST(one_kind_class, OneClassScoresAllThreeEntries) {
  for (const std::string entry : {"three of a kind", "four of a kind", "yahtzee"}) {
    dependOn(numberOnCard(entry) != 0, cat("an entry called \"", entry, "\" on the card"));
    expectRightOnEveryRoll(entry, scoresToJudge("scorecard", cat(numberOnCard(entry))));
  }
}

}  // namespace
}  // namespace parlor::yahtzee
