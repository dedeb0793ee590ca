#include "tools/engine/compile/missing_returns.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "tools/engine/base/text.h"

namespace parlor {
namespace {

constexpr const char* kEndsOnLine3 =
    "a.c:3:1: warning: control reaches end of non-void function [-Wreturn-type]\n";

std::optional<std::string> checkedWhenCalledBy(const std::string& statements,
                                               const char* warnings = kEndsOnLine3) {
  const std::string code =
      cat("int ask(void) {\n  ask();\n}\nint main(void) {\n", statements, "\n}\n");
  return withReturnsChecked("a.c", {{"a.c", code}}, warnings);
}

TEST(MissingReturns, StopWhereEveryCallerUsesTheValue) {
  for (const char* use : {"int n = ask();", "if (ask()) n++;", "while (n && !ask()) {}",
                          "printf(\"%d %d\", ask(), ask());", "n += ask() * 2;", "return ask();"}) {
    const std::string code = checkedWhenCalledBy(use).value_or("");
    ASSERT_EQ(splitLines(code).size(), 7) << use;
    EXPECT_TRUE(contains(splitLines(code)[3], "missing_return")) << use;
  }
}

TEST(MissingReturns, AreAllowedWhereTheValueMayBeDropped) {
  for (const char* use : {"", "ask();", "(void)ask();", "if (n) ask(); else n = ask();",
                          "for (;; ask()) {}", "n ? ask() : ask();", "run(ask);"})
    EXPECT_FALSE(checkedWhenCalledBy(use)) << use;
  EXPECT_FALSE(checkedWhenCalledBy("n = ask();", ""));
}

RC_GTEST_PROP(MissingReturns, MoveNoLineOfAnyCode, (const std::vector<uint8_t>& picks)) {
  const Strings words = {"ask", "(", ")", "{", "}", "=", ";", ",", "\n"};
  std::string statements;
  for (const uint8_t pick : picks) statements += words[pick % words.size()] + ' ';
  if (const auto code = checkedWhenCalledBy(statements))
    RC_ASSERT(std::ranges::count(*code, '\n') == 7 + std::ranges::count(statements, '\n'));
}

}  // namespace
}  // namespace parlor
