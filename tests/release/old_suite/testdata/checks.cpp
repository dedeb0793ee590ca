#include <gtest/gtest.h>
int twice(int);
TEST(Twice, Four) { EXPECT_EQ(twice(4), 8); }
TEST(Other, Passes) {}
