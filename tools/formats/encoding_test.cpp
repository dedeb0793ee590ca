#include "tools/formats/encoding.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/engine/base/text.h"
#include "tools/formats/decimal.h"
#include "tools/formats/hash.h"

namespace parlor {
namespace {

using namespace std::string_literals;

TEST(Encoding, ReadsTextAsPeopleSaveIt) {
  for (const std::string& bytes :
       {"a€é"s, "\xEF\xBB\xBF"s + "a€é", "\xFF\xFE"s + "a\0\xAC\x20\xe9\0"s,
        "\xFE\xFF\0a\x20\xAC\0\xe9"s}) {
    EXPECT_EQ(decodeText(bytes).text, "a€é");
    EXPECT_EQ(encodeText(decodeText(bytes)), bytes);
  }
  EXPECT_EQ(decodeText("i\0n\0t\0 \0m\0a\0i\0n\0"s).text, "int main");
  EXPECT_EQ(decodeText("\xFF\xFE\x3C\xD8\xB2\xDF").text, "🎲");
  EXPECT_EQ(decodeText("id,name\n1,Jos\xe9 N\xfa\xf1"
                       "ez\n")
                .text,
            "id,name\n1,José Núñez\n");
  EXPECT_EQ(
      decodeText("id,name\n1,\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2\n2,\xcc\xe0\xf0\xe8\xff "
                 "\xd1\xec\xe8\xf0\xed\xee\xe2\xe0\n")
          .text,
      "id,name\n1,Иван Петров\n2,Мария Смирнова\n");
}

TEST(Encoding, TakesEnglishWithFewAccentsOrNoneForUtf8) {
  for (const char* text : {"student,reason\nada,the name of the café is in the wrong place\n",
                           "Name: Zoë\nI think that the testing was the hardest thing.\n",
                           "I think that the testing was the hardest thing.\n"}) {
    EXPECT_EQ(decodeText(text).encoding, "UTF-8");
    EXPECT_EQ(decodeText(text).text, text);
  }
}

TEST(Encoding, KnowsUtf8ToItsLastByte) {
  for (const char* text : {"", "a€é", "\uD7FF\uE000\U0010FFFF"}) EXPECT_TRUE(isUtf8(text)) << text;
  for (const char* text : {"\x80", "\xe2\x82", "\xe0\x80\x80", "\xed\xbf\xbf", "\xf4\x90\x80\x80"})
    EXPECT_FALSE(isUtf8(text)) << printable(text);
}

RC_GTEST_PROP(Encoding, AlwaysGivesUtf8, (const std::string& bytes, bool marked)) {
  RC_ASSERT(isUtf8(decodeText((marked ? "\xFF\xFE" : "") + bytes).text));
}

TEST(Decimal, HasOneReadingOrSaysSo) {
  EXPECT_EQ(parseDecimal("-2,5", {}), -2.5);
  EXPECT_EQ(parseDecimal("0,125", {}), 0.125);
  EXPECT_EQ(parseDecimal("1.000,5", {}), 1000.5);
  EXPECT_EQ(parseDecimal("1,000", decimalMarkOf({"7", "2.5"})), 1000);
  EXPECT_EQ(parseDecimal("1,000", decimalMarkOf({"1,000", "2,5"})), 1);
  EXPECT_THROW(parseDecimal("1,000", decimalMarkOf({"2.5", "2,5"})), BadValue);
  EXPECT_FALSE(parseDecimal("1,2,3", {}));
}

TEST(Hash, IsSha256) {
  EXPECT_EQ(hashText("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_NE(hashFiles({{"a", "bc"}}), hashFiles({{"ab", "c"}}));
}

}  // namespace
}  // namespace parlor
