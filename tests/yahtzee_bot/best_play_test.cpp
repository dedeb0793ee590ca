#include "tests/yahtzee_bot/best_play.h"

#include <gtest/gtest.h>

#include "tools/engine/base/files.h"

namespace parlor::bot {
namespace {

const Table& built() {
  static const Table table(readFile("tests/yahtzee_bot/table.bin"));
  return table;
}

Position withOnly(int entry) { return {((1U << kEntries) - 1) ^ 1U << (entry - 1)}; }

TEST(BestPlay, AveragesThePublishedFigure) { EXPECT_NEAR(built().at({}), 245.8708, 0.0005); }

TEST(BestPlay, AgreesWithTheOddsOfOneEntry) {
  EXPECT_NEAR(built().at(withOnly(13)), 5 * 14.0 / 3, 1e-4);  // Three tries make a die worth 4 2/3.
  EXPECT_NEAR(built().at(withOnly(6)), 30 * (1 - 125.0 / 216),
              1e-4);  // Each die has three tries at a six.
  EXPECT_NEAR(built().at(withOnly(12)), 50 * 2783176.0 / 60466176,
              1e-4);  // The known odds of a Yahtzee.
}

}  // namespace
}  // namespace parlor::bot
