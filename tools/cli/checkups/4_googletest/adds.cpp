#include <gtest/gtest.h>

TEST(checkup, Adds) { EXPECT_EQ(1 + 1, 2); }
