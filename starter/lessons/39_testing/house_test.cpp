#include <gtest/gtest.h>

#include "versions.h"

TEST(FullHouse, ScoresThreeAndTwo) { EXPECT_EQ(fullHouse({2, 2, 5, 5, 5}), 25); }

// TODO: add your tests.

// Leave main as it is.
int main() {
  readVersion();
  testing::InitGoogleTest();
  showResult(RUN_ALL_TESTS());
}
