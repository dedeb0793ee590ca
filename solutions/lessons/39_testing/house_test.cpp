#include <gtest/gtest.h>

#include "versions.h"

TEST(FullHouse, ScoresThreeAndTwo) { EXPECT_EQ(fullHouse({2, 2, 5, 5, 5}), 25); }

TEST(FullHouse, ScoresInAnyOrder) { EXPECT_EQ(fullHouse({5, 2, 5, 2, 5}), 25); }

TEST(FullHouse, NeedsTwoDifferentFaces) { EXPECT_EQ(fullHouse({4, 4, 4, 4, 4}), 0); }

// Each of these is one die away from a full house.
TEST(FullHouse, NeedsExactlyThreeAndTwo) {
  EXPECT_EQ(fullHouse({3, 3, 3, 3, 1}), 0);
  EXPECT_EQ(fullHouse({3, 3, 1, 1, 6}), 0);
  EXPECT_EQ(fullHouse({3, 3, 3, 1, 6}), 0);
}

// Leave main as it is.
int main() {
  readVersion();
  testing::InitGoogleTest();
  showResult(RUN_ALL_TESTS());
}
