#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/engine/base/cache.h"
#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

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

RC_GTEST_PROP(Cache, AValueComesBackWholeOrNotAtAll,
              (const std::string& key, const std::string& value)) {
  const TemporaryFolder folder;
  const Cache cache(folder.path());
  cache.put(key, value);
  RC_ASSERT(cache.get(key) == std::optional(value));
  const fs::path file = folder.path() / shortName(key);
  fs::resize_file(file, *rc::gen::inRange<size_t>(0, fs::file_size(file)));
  RC_ASSERT(!cache.get(key));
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
