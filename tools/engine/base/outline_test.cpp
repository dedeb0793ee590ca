#include "tools/engine/base/outline.h"

#include <gtest/gtest.h>

#include <random>

#include "tools/engine/base/text.h"

namespace parlor {
namespace {

TEST(Outline, FindsEachDeclarationAndItsBody) {
  Strings found;
  for (const Declaration& it : outlineOf(R"(namespace n {
int table[] = {1, 2};
struct S {
  S() : x{1} {}
 public:
  int x;
};
TEST(A, B) { if (true) { f("}"); } }
})")) {
    found.push_back(
        cat(it.tokens.front().line, '-', it.tokens.back().line, it.bodyStart ? "{" : ""));
  }
  EXPECT_EQ(found, (Strings{"2-2", "4-4{", "6-6", "3-7", "8-8{"}));
}

TEST(Outline, KeepsTopLevelDeclarationsApartInAnyText) {
  const Strings pieces = splitWords("{ } ( ) [ ] ; : = x struct namespace");
  std::mt19937 chance(1);
  for (int round = 0; round < 2000; ++round) {
    std::string code;
    for (int i = 0; i < 20; ++i) code += pieces[chance() % pieces.size()] + ' ';
    size_t reached = 0;
    for (const Declaration& it : outlineOf(code)) {
      ASSERT_FALSE(it.tokens.empty()) << code;
      ASSERT_LT(it.bodyStart.value_or(0), it.tokens.size()) << code;
      ASSERT_GE(it.tokens.back().end(), reached) << code;
      reached = it.tokens.back().end();
    }
  }
}

}  // namespace
}  // namespace parlor
