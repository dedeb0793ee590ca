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

RC_GTEST_PROP(Compare, AnOutputEqualsItselfAndNothingLonger, (const std::string& text)) {
  for (const Compare how : {Compare::kExact, Compare::kWords, Compare::kNumbers}) {
    RC_ASSERT(verdict(text, text, how) == "passed");
    RC_ASSERT(verdict(text, text + " x", how) == "wrong output");
  }
}

}  // namespace
}  // namespace parlor
