#include "tools/suite/compare.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace parlor {
namespace {

using Compare = Cases::Compare;

std::string verdict(std::string_view expected, std::string_view actual, Compare how,
                    double tolerance = 0.01) {
  const std::optional<Failure> failure = compareOutput(expected, actual, {"", how, tolerance});
  return failure ? failure->verdict() : "passed";
}

TEST(Compare, ExactTellsWhiteSpaceFromWrongOutput) {
  EXPECT_EQ(verdict("a b\n", "a b\r\n", Compare::kExact), "passed");
  for (const char* actual : {"a b", "a b \n", "a  b\n", "ab\n", "a b\n\n"}) {
    EXPECT_EQ(verdict("a b\n", actual, Compare::kExact), "differs only in white space") << actual;
  }
  for (const char* actual : {"", "A b\n", "a b\nc\n"})
    EXPECT_EQ(verdict("a b\n", actual, Compare::kExact), "wrong output");
}

TEST(Compare, IgnoringWhiteSpaceStillKeepsWordsApart) {
  EXPECT_EQ(verdict("1 2\n", " 1\n\n2", Compare::kWords), "passed");
  EXPECT_NE(verdict("1 2\n", "12\n", Compare::kWords), "passed");
}

TEST(Compare, NumbersMayDifferByTheTolerance) {
  EXPECT_EQ(verdict("x=0.50, y=1e3.", "x=.51, y=1009.", Compare::kNumbers), "passed");
  for (const char* actual : {"x=0.52", "x=-0.5", "x=nan", "y=0.5", "x=0.5 0"}) {
    EXPECT_EQ(verdict("x=0.5", actual, Compare::kNumbers), "wrong output") << actual;
  }
}

TEST(Compare, NoToleranceTellsLargeWholeNumbersApart) {
  EXPECT_EQ(verdict("2432902008176640000", "2432902008176640100", Compare::kNumbers, 0),
            "wrong output");
}

TEST(Compare, PointsAtTheFirstDifference) {
  EXPECT_EQ(compareOutput("ok\nsum 12\n", "ok\nsum 13\n", {})->message(),
            "In line 2 of the output\n"
            "  we expected     \"sum 12\\n\"\n"
            "  but it printed  \"sum 13\\n\"\n"
            "                        ^ first difference");
}

bool passes(std::string_view expected, std::string_view actual, const Cases& how) {
  return !compareOutput(expected, actual, how);
}

TEST(Compare, TrailingSpaceIsIgnoredButLineBreaksCount) {
  const Cases how = {.compare = Compare::kLines};
  EXPECT_TRUE(passes("a\nb\n", "a \t\r\nb\n\n \n", how));
  EXPECT_TRUE(passes("a \nb\n\n", "a\nb", how));
  for (const char* actual : {"a b\n", " a\nb\n", "a\n\nb\n"})
    EXPECT_FALSE(passes("a\nb\n", actual, how)) << actual;
}

TEST(Compare, CaseIsIgnoredInOtherAlphabetsToo) {
  EXPECT_TRUE(passes("Été Да\n", "éTÉ дА\n", {.ignoresCase = true}));
  EXPECT_FALSE(passes("Yes\n", "yes \n", {.ignoresCase = true}));
}

TEST(Compare, ContainsTakesWholeWordsAndNumbersInOrder) {
  Cases how = {.scope = Cases::Scope::kContains};
  EXPECT_TRUE(passes("10\nValid\n", "100? \x1b[1m10\x1b[0m. Valid!", how));
  for (const char* actual : {"100 Valid", "-10 Valid", "a\n-10 Valid", "10.5 Valid", "Valid 10",
                             "10 InValid", "10 valid"})
    EXPECT_FALSE(passes("10\nValid\n", actual, how)) << actual;
  EXPECT_FALSE(passes("1\n1\n", "1", how));
  how.compare = Compare::kNumbers;
  EXPECT_TRUE(passes("area 2.5\n", "Radius 2? The area 2.50.", how));
  EXPECT_FALSE(passes("area 2.5\n", "2.5 area 2.6", how));
}

TEST(Compare, PatternsMatchInOrderAndKnowLines) {
  const Cases how = {.scope = Cases::Scope::kPattern};
  EXPECT_TRUE(passes("^#+$\n[0-9]{2}\n", "Height?\n##\n12", how));
  EXPECT_FALSE(passes("^#+$\n[0-9]{2}\n", "12\n##\n", how));
  EXPECT_FALSE(passes("a\n^b\n", "ab", how));
}

RC_GTEST_PROP(Compare, AnOutputEqualsItselfAndNothingLonger, (const std::string& text)) {
  for (const Compare how : {Compare::kExact, Compare::kWords, Compare::kNumbers}) {
    RC_ASSERT(verdict(text, text, how) == "passed");
    RC_ASSERT(verdict(text, text + " x", how) == "wrong output");
  }
}

}  // namespace
}  // namespace parlor
