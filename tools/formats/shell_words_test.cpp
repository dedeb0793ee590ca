#include "tools/formats/shell_words.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/engine/base/system.h"

namespace parlor {
namespace {

TEST(ShellWords, AreSplitAsAShellWould) {
  EXPECT_EQ(splitAsShell("6 '*' 7\n"), (Strings{"6", "*", "7"}));
  EXPECT_EQ(splitAsShell(R"(--title="A B" a\ b '' "it's" 'a\b' "a\b\"" '$x')"),
            (Strings{"--title=A B", "a b", "", "it's", "a\\b", "a\\b\"", "$x"}));
  EXPECT_EQ(splitAsShell("* ~ 5$ a#b \\\n c"), (Strings{"*", "~", "5$", "a#b", "c"}));
}

TEST(ShellWords, RefuseWhatAShellWouldNotHandOn) {
  for (const char* text : {"it's", "$HOME", "\"$(ls)\"", "`ls`", "< in.txt", "a | b", "# note"})
    EXPECT_THROW(splitAsShell(text), UsageError) << text;
}

RC_GTEST_PROP(ShellWords, ComeBackAsTheyWereJoined, (const Strings& words)) {
  RC_ASSERT(splitAsShell(joinForShell(words)) == words);
}

}  // namespace
}  // namespace parlor
