// DEE EXAMPLE
// Tests of the scoring rules. Each TEST is one case, named TEST(task, WhatShouldHappen).
#include <gtest/gtest.h>

#include <string>

#include "aboveline.h"
#include "chance.h"
#include "fivekind.h"
#include "fixeddice.h"
#include "fourkind.h"
#include "fullhouse.h"
#include "largestraight.h"
#include "smallstraight.h"
#include "threekind.h"

namespace {

// Fails the current case unless `entry` gives `target` for the dice `faces`.
void expectScore(const ScoreEntry& entry, const std::string& faces, int target) {
  const int score = entry.calcScore(FixedDice(faces));
  if (score != target) {
    ADD_FAILURE() << entry.getName() << " on the dice " << faces << " scores " << score
                  << ", but the target is " << target << ".";
  }
}

TEST(given_entries, AnEntryHasNoScoreUntilItIsUsed) {
  AboveLine twos(2, "twos");
  EXPECT_EQ(twos.getScore(), ScoreEntry::kNotScored);
  twos.score(FixedDice("11222"));
  EXPECT_EQ(twos.getScore(), 6);
}

TEST(given_entries, AnUpperEntryAddsUpOnlyItsOwnFace) {
  expectScore(AboveLine(6, "sixes"), "66566", 24);
  expectScore(AboveLine(3, "threes"), "11222", 0);
}

TEST(given_entries, ThreeOfAKindNeedsThreeOrMoreAlike) {
  expectScore(ThreeKind(), "11223", 0);
  expectScore(ThreeKind(), "11222", 8);
  expectScore(ThreeKind(), "66566", 29);
}

TEST(given_entries, FourOfAKindNeedsFourOrMoreAlike) {
  expectScore(FourKind(), "11222", 0);
  expectScore(FourKind(), "66566", 29);
  expectScore(FourKind(), "66666", 30);
}

TEST(given_entries, YahtzeeNeedsFiveAlike) {
  expectScore(FiveKind(), "66566", 0);
  expectScore(FiveKind(), "66666", 50);
}

TEST(chance, AddsUpLowDice) { expectScore(Chance(), "11222", 8); }
TEST(chance, AddsUpHighDice) { expectScore(Chance(), "66566", 29); }
TEST(chance, AddsUpFiveDifferentDice) { expectScore(Chance(), "12345", 15); }

TEST(full_house, ScoresTwoAndThree) { expectScore(FullHouse(), "11222", 25); }
TEST(full_house, ScoresInAnyOrder) { expectScore(FullHouse(), "63636", 25); }
TEST(full_house, RefusesTwoPairs) { expectScore(FullHouse(), "11223", 0); }
TEST(full_house, RefusesThreeAlikeWithNoPair) { expectScore(FullHouse(), "44456", 0); }
TEST(full_house, RefusesFourAlike) { expectScore(FullHouse(), "11112", 0); }
TEST(full_house, RefusesFiveAlike) { expectScore(FullHouse(), "66666", 0); }

TEST(mine, EveryRoll) {
  for (int n = 0; n < 7776; n++) {
    std::string dice, seen = "......";
    for (int i = 0, rest = n; i < 5; i++, rest /= 6) {
      dice += '1' + rest % 6;
      seen[rest % 6] = 'x';
    }
    ASSERT_EQ(SmallStraight().calcScore(FixedDice(dice)), seen.find("xxxx") < 6 ? 30 : 0) << dice;
    ASSERT_EQ(LargeStraight().calcScore(FixedDice(dice)), seen.find("xxxxx") < 6 ? 40 : 0) << dice;
  }
}

}  // namespace
