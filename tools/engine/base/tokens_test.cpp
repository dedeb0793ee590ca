#include "tools/engine/base/tokens.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/engine/base/text.h"

namespace parlor {
namespace {

std::string spelled(std::string_view code) {
  Strings texts;
  for (const Token& token : tokensOf(code)) texts.push_back(token.text);
  return join(texts, "|");
}

TEST(Tokens, AreThoseOfTheLanguage) {
  EXPECT_EQ(spelled("a<<=1'000+.5e-3f;p->q"), "a|<<=|1'000|+|.5e-3f|;|p|->|q");
  const Strings literals = {"u8\"a\\\"b\"", "'\\''", "R\"x(\")\")x\"", "c"};
  EXPECT_EQ(spelled(join(literals, " ")), join(literals, "|"));
  EXPECT_EQ(spelled("a // b \\\n c\nd /* e\n */ f"), "a|// b \\\n c|d|/* e\n */|f");
  EXPECT_EQ(spelled("\"open\nx"), "\"open|x");
}

TEST(Includes, AreFoundInDirectivesAlone) {
  const std::string code =
      "# /**/ include <a/b.h>\n// #include <c>\nx #include <d>\nR\"(\n#include <e>\n)\"\r\n "
      "#include\"f\\g.h\"";
  const std::string changed =
      changeIncludes(code, [](const Include& it) { return cat(it.angled, it.name); });
  EXPECT_EQ(changed, replaceAll(replaceAll(code, "<a/", "<1a/"), "\"f", "\"0f"));
}

TEST(Includes, LeadToEveryFileThatIsNamed) {
  const Files files = {{"a.c", "#include <sub/b.h>\n// c.h"},
                       {"x/sub/b.h", "f(\"d.txt\");"},
                       {"c.h", ""},
                       {"d.txt", ""}};
  Files wanted = files;
  wanted.erase("c.h");
  EXPECT_EQ(filesNamedBy("a.c", files), wanted);
}

TEST(Main, IsNotFoundInCommentsOrCalls) {
  EXPECT_TRUE(definesMain("int /* */ main (void) {}"));
  EXPECT_FALSE(definesMain("// main()\nint remain() { game.main(); return main(); }"));
}

RC_GTEST_PROP(Tokens, CoverAllButBlanksInOrder, ()) {
  const auto code = *rc::gen::container<std::string>(
      rc::gen::elementOf(std::string("#include<>\"'R(1.e+/*\\\n ")));
  size_t done = 0;
  for (const Token& token : tokensOf(code)) {
    RC_ASSERT(token.offset >= done && code.substr(token.offset, token.text.size()) == token.text);
    RC_ASSERT(code.find_first_not_of(" \n\\", done) >= token.offset);
    done = token.end();
  }
  RC_ASSERT(code.find_first_not_of(" \n\\", done) == std::string::npos);
}

}  // namespace
}  // namespace parlor
