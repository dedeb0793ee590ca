// Author: Robin Example
// Tests of the scoring rules. Each TEST is one case, named TEST(task, WhatShouldHappen).
#include <gtest/gtest.h>

#include <string>

#include "aboveline.h"
#include "chance.h"
#include "fixeddice.h"
#include "fullhouse.h"
#include "largestraight.h"
#include "ofakind.h"
#include "smallstraight.h"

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

TEST(one_kind_class, ThreeOfAKindNeedsThreeOrMoreAlike) {
  const OfAKind entry(3, "three of a kind");
  expectScore(entry, "11223", 0);
  expectScore(entry, "11222", 8);
  expectScore(entry, "66566", 29);
}

TEST(one_kind_class, FourOfAKindNeedsFourOrMoreAlike) {
  const OfAKind entry(4, "four of a kind");
  expectScore(entry, "11222", 0);
  expectScore(entry, "66566", 29);
  expectScore(entry, "66666", 30);
}

TEST(one_kind_class, YahtzeeNeedsFiveAlike) {
  const OfAKind entry(5, "YAHTZEE");
  expectScore(entry, "66566", 0);
  expectScore(entry, "66666", 50);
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

TEST(small_straight, ScoresTheLowestRun) { expectScore(SmallStraight(), "12344", 30); }
TEST(small_straight, ScoresTheMiddleRun) { expectScore(SmallStraight(), "23455", 30); }
TEST(small_straight, ScoresTheHighestRun) { expectScore(SmallStraight(), "34566", 30); }
TEST(small_straight, ScoresWithAPairInsideTheRun) { expectScore(SmallStraight(), "12234", 30); }
TEST(small_straight, ScoresWithAStrayDieBelow) { expectScore(SmallStraight(), "13456", 30); }
TEST(small_straight, ScoresWithAStrayDieAbove) { expectScore(SmallStraight(), "12346", 30); }
TEST(small_straight, ScoresInAnyOrder) { expectScore(SmallStraight(), "52432", 30); }
TEST(small_straight, ScoresALargeStraight) { expectScore(SmallStraight(), "23456", 30); }
TEST(small_straight, RefusesThreeInARow) { expectScore(SmallStraight(), "12333", 0); }
TEST(small_straight, RefusesFourFacesWithAGap) { expectScore(SmallStraight(), "12456", 0); }
TEST(small_straight, RefusesTwoShortRuns) { expectScore(SmallStraight(), "12356", 0); }

TEST(large_straight, ScoresOneToFive) { expectScore(LargeStraight(), "12345", 40); }
TEST(large_straight, ScoresTwoToSix) { expectScore(LargeStraight(), "23456", 40); }
TEST(large_straight, ScoresInAnyOrder) { expectScore(LargeStraight(), "53142", 40); }
TEST(large_straight, RefusesASmallStraight) { expectScore(LargeStraight(), "23455", 0); }
TEST(large_straight, RefusesFiveFacesWithAGap) { expectScore(LargeStraight(), "12346", 0); }

}  // namespace
