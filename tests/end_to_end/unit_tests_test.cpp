// A test in a course's file of unit tests is judged alone, and on the student's own code.
#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

class UnitTests : public Workplace {
 protected:
  void writeLab(const std::string& task, const std::string& tests) const {
    write(
        {{"lab/exercise.yaml",
          cat("name: lab\nfiles: {expected: [f.cpp]}\ntasks: [{id: a, points: 12, ", task, "}]\n")},
         {"lab/t.cpp", tests},
         {"lab/starter/f.h", "struct P { int n; };\nint twice(int);\nint half(int);\n"},
         {"lab/reference/f.cpp", kTwice + "int half(int n) { return n / 2; }\n"},
         {"class/ada/f.cpp", kTwice + "int half(int n) { return n; }\n"}});
  }

  const std::string kTwice = "#include \"f.h\"\nint twice(int n) { return 2 * n; }\n";
  const std::string kGrade = "parlor grade lab class --class --out out";
};

TEST_F(UnitTests, OddNamesAndNamesakesAreToldApart) {
  writeLab("doctest: t.cpp", R"(#include <doctest/doctest.h>
#include "f.h"
TEST_CASE("op*") { CHECK(twice(2) == 4); }
TEST_CASE("op+") { CHECK(half(2) == 1); }
TEST_SUITE("x") { TEST_CASE("a, b") { CHECK(twice(2) == 4); } }
TEST_SUITE("y") { TEST_CASE("a, b") { CHECK(half(2) == 1); } }
TEST_CASE("same") { CHECK(half(2) == 1); }
TEST_CASE("same") { CHECK(twice(2) == 4); }
)");
  succeed(kGrade);
  EXPECT_EQ(resultOf("ada").score, 6);
}

TEST_F(UnitTests, KeepTheirNamesAndSourcesToThemselves) {
  writeLab("gtest: {file: t.cpp, with: [more/sample.c]}, weights: {A.Later: 9}",
           R"(#include <gtest/gtest.h>
#include "f.h"
extern "C" int sample();
int factor = 4;
inline int step() { return 4; }
struct Box { int get() { return 4; } };
template <class T> T pick() { return 4; }
int operator+(P, P) { return 4; }
namespace x { TEST(A, B) { EXPECT_EQ(twice(2) * 5, factor + step() + Box().get() + pick<int>() + (P() + P())); } }
namespace y { TEST(A, B) { EXPECT_EQ(half(sample()), 2); } }
TEST(A, Later) { GTEST_SKIP(); }
)");
  write({{"lab/more/sample.c", "int sample(void) { return 4; }\n"},
         {"class/bo/f.cpp", R"(#include "f.h"
int factor = 2;
inline int step() { return 0; }
struct Box { int get() { return 0; } };
template <class T> T pick() { return 0; }
int operator+(P, P) { return 0; }
int sample() { return 0; }
int twice(int n) { return factor * n + step() + Box().get() + pick<int>() + (P() + P()); }
int half(int n) { return n / 2 + sample(); }
)"}});
  EXPECT_HOLDS(succeed(kGrade), "count for nobody: A.Later");
  EXPECT_EQ(resultOf("ada").score, 6);
  EXPECT_EQ(resultOf("bo").score, 12);
}

TEST_F(UnitTests, AFixtureMayHaveTheNameOfAStudentsClass) {
  writeLab("gtest: t.cpp", R"(#include <gtest/gtest.h>
#include "f.h"
struct Box : testing::Test { int get() { return 4; } };
TEST_F(Box, Doubles) { EXPECT_EQ(twice(2), get()); }
struct Sizes : testing::TestWithParam<int> {};
TEST_P(Sizes, Halve) { EXPECT_EQ(half(2 * GetParam()), GetParam()); }
INSTANTIATE_TEST_SUITE_P(Few, Sizes, testing::Values(1, 2));
)");
  write({{"class/bo/f.h", "struct Sizes { int n = 2; };\nint twice(int);\nint half(int);\n"},
         {"class/bo/f.cpp", R"(#include "f.h"
struct Box { int get() { return 2; } };
int twice(int n) { return Box().get() * n; }
int half(int n) { return n / Sizes().n; }
)"}});
  succeed(kGrade);
  EXPECT_EQ(resultOf("ada").score, 4);
  EXPECT_EQ(resultOf("bo").score, 12);
}

TEST_F(UnitTests, OneThatLeansOnAnotherIsRefusedWithTheCause) {
  writeLab("gtest: t.cpp", R"(#include <gtest/gtest.h>
int left;
TEST(A, Sets) { left = 1; }
TEST(A, Leans) { EXPECT_EQ(left, 1); }
)");
  const Outcome outcome = shell(kGrade);
  EXPECT_FALSE(outcome.succeeded());
  EXPECT_HOLDS(outcome.output, "\"A.Leans\" of t.cpp passes after the other tests, but not alone");
}

}  // namespace
}  // namespace parlor
