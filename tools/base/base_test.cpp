#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/base/encoding.h"
#include "tools/base/files.h"
#include "tools/base/text.h"

namespace parlor {
namespace {

using namespace std::string_literals;

TEST(Text, FormatsNumbersWithoutSpareZeros) {
  EXPECT_EQ(cat(100.0, ' ', 1.5, ' ', 100.0 / 3, ' ', -0.001, ' ', 7), "100 1.5 33.33 0 7");
}

TEST(Text, ParsesOnlyWholeNumbers) {
  EXPECT_EQ(parseInteger(" -42 "), -42);
  for (const char* text : {"", "4x", "1.5", "99999999999999999999"})
    EXPECT_FALSE(parseInteger(text));
  EXPECT_EQ(parseNumber("1e2"), 100);
  for (const char* text : {"", "nan", "inf", "0x10", "1e999", "1,5"})
    EXPECT_FALSE(parseNumber(text));
}

TEST(Text, SpellsOutWhatCouldHarmATerminal) {
  EXPECT_EQ(printable("é\n\x1b[2J\0\xff"s), "é\n\\x1b[2J\\x00\\xff");
  EXPECT_EQ(printable("\xc2\x9b \xc0\x80 \xed\xa0\x80"), "\\xc2\\x9b \\xc0\\x80 \\xed\\xa0\\x80");
  EXPECT_EQ(excerpt("aéé", 2), "a... (4 more bytes)");
}

TEST(Text, TurnsNamesIntoSentences) {
  EXPECT_EQ(sentenceFromName("AsksAgainAfterAWord"), "asks again after a word");
  EXPECT_EQ(sentenceFromName("GivesNumbersFrom1To21"), "gives numbers from 1 to 21");
}

TEST(Text, SuggestsOnlyNearMisses) {
  EXPECT_EQ(didYouMean("pionts", {"id", "points"}), " Did you mean \"points\"?");
  EXPECT_EQ(didYouMean("colour", {"id", "points"}), "");
}

RC_GTEST_PROP(Text, PrintableIsValidAndSettled, (const std::string& bytes)) {
  const std::string text = printable(bytes);
  RC_ASSERT(isUtf8(text) && !contains(text, "\x1b") && printable(text) == text);
}

RC_GTEST_PROP(Text, JoinUndoesSplit, (const std::string& text, char separator)) {
  RC_ASSERT(join(split(text, separator), std::string(1, separator)) == text);
}

TEST(Encoding, ReadsTextAsPeopleSaveIt) {
  for (const std::string& bytes :
       {"a€é"s, "\xEF\xBB\xBF"s + "a€é", "a\x80\xe9"s, "\xFF\xFE"s + "a\0\xAC\x20\xe9\0"s,
        "\xFE\xFF\0a\x20\xAC\0\xe9"s}) {
    EXPECT_EQ(decodeText(bytes).text, "a€é");
    EXPECT_EQ(encodeText(decodeText(bytes)), bytes);
  }
  EXPECT_EQ(decodeText("i\0n\0t\0"s).text, "int");
  EXPECT_EQ(decodeText("\xFF\xFE\x3C\xD8\xB2\xDF").text, "🎲");
}

RC_GTEST_PROP(Encoding, AlwaysGivesUtf8, (const std::string& bytes, bool marked)) {
  RC_ASSERT(isUtf8(decodeText((marked ? "\xFF\xFE" : "") + bytes).text));
}

TEST(Files, AFolderReadsBackAndGoesAway) {
  fs::path path;
  {
    const TemporaryFolder folder;
    path = folder.path();
    writeFolder(path, {{"a", "1"}, {"b/c", "2"}});
    replaceFile(path / "a", "3");
    EXPECT_EQ(readFolder(path), (Files{{"a", "3"}, {"b/c", "2"}}));
    fs::permissions(path / "b", fs::perms::none);
  }
  EXPECT_FALSE(fs::exists(path));
}

}  // namespace
}  // namespace parlor
