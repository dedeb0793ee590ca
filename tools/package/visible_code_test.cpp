#include "tools/package/visible_code.h"

#include <gtest/gtest.h>

namespace parlor {
namespace {

std::string cutDown(const std::string& code, const Strings& names) {
  return withOnlyTests({{"a.cpp", code}}, names).at("a.cpp");
}

TEST(VisibleCode, KeepsWhatATestUsesAndNothingElse) {
  const std::string kept = R"(#include <gtest/gtest.h>
using namespace std;
namespace {
const std::map<int, std::vector<int>> kTable = {{1, {2}}};
int lookUp() { return kTable.size(); }
struct Stack : testing::TestWithParam<int> { int n = lookUp(); };
TEST_P(Stack, Pushes) { EXPECT_EQ(n, 1); }
INSTANTIATE_TEST_SUITE_P(Small, Stack, testing::Values(1));
)";
  const std::string hidden = R"(// The answer is 42.
int answer() { return 42; }
TEST_P(Stack, Pops) { EXPECT_EQ(answer(), n); }
TEST(Queue, Pushes) {}
INSTANTIATE_TEST_SUITE_P(Small, Other, testing::Values(9));
)";
  EXPECT_EQ(cutDown(kept + hidden + "}\n", {"Small/Stack.Pushes/0"}), kept + "\n}\n");
}

TEST(VisibleCode, KnowsATestCaseByItsWholeTitle) {
  const std::string kept = "TEST_CASE(\"adds\", \"[a]\") {}\nSCENARIO(\"a day\") {}\n";
  EXPECT_EQ(cutDown("TEST_CASE(\"adds more\") {}\n" + kept, {"adds", "Scenario: a day"}), kept);
}

TEST(VisibleCode, KeepsOnlyTheHeadingOfAHiddenNamesake) {
  const std::string code = "TEST_CASE(\"a\") {secret();}\nTEST_CASE(\"a\") { shown(); }\n";
  EXPECT_EQ(withOnlyTests({{"a.cpp", code}}, {"a #2"}, {{"a", 2}}).at("a.cpp"),
            "TEST_CASE(\"a\") {         }\nTEST_CASE(\"a\") { shown(); }\n");
}

}  // namespace
}  // namespace parlor
