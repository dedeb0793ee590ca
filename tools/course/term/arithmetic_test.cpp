#include "tools/course/term/arithmetic.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <bit>

namespace parlor {
namespace {

double meanWithout(const std::vector<Share>& shares, unsigned dropped) {
  double sum = 0;
  double weights = 0;
  for (size_t i = 0; i < shares.size(); ++i) {
    if ((dropped >> i & 1U) != 0) continue;
    sum += shares[i].percent * shares[i].weight;
    weights += shares[i].weight;
  }
  return sum / weights;
}

RC_GTEST_PROP(Drops, AreTheBestOfAllChoices, ()) {
  std::vector<Share> shares(*rc::gen::inRange(1, 9));
  for (Share& share : shares)
    share = {1.0 * *rc::gen::inRange(0, 111), *rc::gen::element(0.5, 1.0, 2.0, 7.0, 30.0)};
  const int count = *rc::gen::inRange(0, 5);
  double best = 0;
  for (unsigned set = 0; set + 1 < 1U << shares.size(); ++set) {
    if (std::popcount(set) <= count) best = std::max(best, meanWithout(shares, set));
  }
  const std::vector<bool> drops = dropsAmong(shares, count);
  unsigned chosen = 0;
  for (size_t i = 0; i < drops.size(); ++i) chosen |= drops[i] ? 1U << i : 0;
  RC_ASSERT(std::popcount(chosen) <= count);
  RC_ASSERT(std::abs(meanWithout(shares, chosen) - best) < 1e-9);
}

Course twoCategories() {
  return {.categories = {{"labs", 40, 1}, {"projects", 60}},
          .assignments = {{}, {}, {}, {.category = 1, .weight = 2}, {.category = 1}}};
}

TEST(TermTotal, IsTheMeanOfTheCategoriesInWhichSomethingCounts) {
  // Labs: (80 + 100) / 2 = 90. Projects: (2 * 70 + 40) / 3 = 60.
  EXPECT_EQ(totalOf(twoCategories(), {80, 0, 100, 70, 40}).percent, 72);
  EXPECT_EQ(totalOf(twoCategories(), {30, {}, {}, {}, {}}).percent, 30);
  EXPECT_EQ(totalOf(twoCategories(), {{}, {}, {}, {}, {}}).percent, std::nullopt);
}

TEST(TermTotal, SaysWhatTheRemainingWorkMustEarn) {
  // 0.4 * 90 + 0.6 * (2 * 70 + x) / 3 = 80
  EXPECT_EQ(percentNeeded(twoCategories(), {80, 0, 100, 70, {}}, {4}, 80), 80);
  EXPECT_EQ(percentNeeded(twoCategories(), {80, 0, 100, 70, {}}, {4}, 90), std::nullopt);
}

std::vector<int> daysPaid(int bank, const std::vector<LateWork>& works) {
  std::vector<int> days;
  for (const Payment& payment : payLateDays(bank, works)) days.push_back(payment.paidDays);
  return days;
}

TEST(LateDays, GoInTheOrderOfTheDeadlinesToWorkThatEarnsSomething) {
  const auto late = [](long long due, int days) { return Timing{.due = due, .lateDays = days}; };
  EXPECT_EQ(daysPaid(3, {{late(9, 2), 2}, {late(5, 4), 2}, {late(12, 1), 2}}),
            (std::vector{1, 2, 0}));
  EXPECT_EQ(daysPaid(3, {{late(1, 2), 2, false}, {late(2, 3), 5}}), (std::vector{0, 3}));
}

TEST(LateDays, AreUnsureOnlyIfEarlierWorkMayStillTakeThem) {
  const LateWork unknown = {{.due = 1, .isUnknown = true}, 2};
  EXPECT_FALSE(payLateDays(3, {unknown, {{.due = 2, .lateDays = 1}, 2}})[1].isUnsure);
  EXPECT_TRUE(payLateDays(3, {unknown, {{.due = 2, .lateDays = 2}, 2}})[1].isUnsure);
}

}  // namespace
}  // namespace parlor
