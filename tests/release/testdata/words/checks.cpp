#include <gtest/gtest.h>

#include "count.h"

TEST(Count, One) { EXPECT_EQ(countWords("a"), 1); }
TEST(Count, None) { EXPECT_EQ(countWords(" "), 0); }
