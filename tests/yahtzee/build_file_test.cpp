// Tests of the referee's reading of a BUILD file.
#include "starter/yahtzee/referee/build_file.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/dialogue/failure.h"

namespace parlor::yahtzee {
namespace {

Built read(const std::string& library) {
  return builtInto("yahtzee",
                   library + "\ngame(name = 'yahtzee', srcs = ['y.cpp'], deps = [':lib'])\n",
                   {{"new.cpp", ""}, {"new.h", ""}, {"y.cpp", ""}});
}

bool builds(const std::string& library) {
  const Built built = read(library);
  EXPECT_EQ(built.unclearLine, 0) << library;
  return built.sources.contains("new.cpp");
}

std::string mistakeIn(const std::string& text) {
  try {
    builtInto("yahtzee", text, {});
    return "";
  } catch (const Failure& failure) {
    const std::string& message = failure.message();
    return message.substr(0, message.size() - 1).substr(message.find(": ") + 2);
  }
}

TEST(BuildFile, FollowsListsGlobsVariablesAndLabels) {
  EXPECT_TRUE(builds(R"(library(name = "lib", srcs = ["a.cpp", "new.cpp"]))"));
  EXPECT_TRUE(builds(R"(library(srcs = glob(["**/*.cpp"], exclude = ["test*"]), name = "lib"))"));
  EXPECT_TRUE(
      builds(R"(library(name = "lib", srcs = glob(["*"], exclude = ["n*"]) + ["new.cpp"]))"));
  EXPECT_TRUE(builds("S = [\r\n 'new.cpp',\r\n]\r\nlibrary(name = 'lib', srcs = S)"));
  EXPECT_TRUE(builds("N = ['new']\nlibrary(name = 'lib', srcs = ['%s.cpp' % n for n in N])"));
  EXPECT_TRUE(
      builds("X = ['y*']\nlibrary(name = 'lib', srcs = glob(include = ['*.cpp'], exclude = X))"));
  EXPECT_TRUE(builds(
      "S = []\nS += ['{}.cpp'.format(n) for n in ['new']]\nlibrary(name = 'lib', srcs = S)"));
  EXPECT_TRUE(
      builds("E = '.cpp'\nlibrary(name = 'l' + 'ib', srcs = ['new' + E], copts = select({}))"));
  EXPECT_TRUE(
      builds("filegroup(name = 'f', srcs = ['new.cpp'])\nlibrary(name = 'lib', srcs = [':f'])"));
  EXPECT_TRUE(
      builds("library(name = 'lib', srcs = [h.replace('.h', '.cpp') for h in ('new.h',)])"));
  EXPECT_TRUE(read("library(name = 'b', hdrs = ['new.h'])\n"
                   "library(name = 'lib', deps = ['//starter/yahtzee:b'])")
                  .headers.contains("new.h"));
}

TEST(BuildFile, MayListAnIncludedSourceAsAHeader) {
  const Built built = read("library(name = 'lib', hdrs = ['new.cpp'])");
  EXPECT_TRUE(built.headers.contains("new.cpp"));
  EXPECT_FALSE(built.sources.contains("new.cpp"));
}

TEST(BuildFile, IsNotFooledByAMereMention) {
  EXPECT_FALSE(builds("library(name = 'lib', srcs = [\n# 'new.cpp',\n])"));
  EXPECT_FALSE(builds("library(name = 'lib', hdrs = ['new.cpp'])"));
  EXPECT_FALSE(builds("library(name = 'lib', srcs = ['new.h', 'renew.cpp'])"));
  EXPECT_FALSE(builds("library(name = 'lib', srcs = glob(['*.cpp'], exclude = ['new.cpp']))"));
  EXPECT_FALSE(builds("X = ['n*']\nlibrary(name = 'lib', srcs = glob(['*.cpp'], X))"));
  EXPECT_FALSE(
      builds("N = ['new']\nlibrary(name = 'lib', hdrs = [n + '.cpp' for n in N], srcs = [n + '.h' "
             "for n in N])"));
  EXPECT_FALSE(builds("library(name = 'lib')\nlibrary(name = 'unused', srcs = ['new.cpp'])"));
  EXPECT_FALSE(builds("\"\"\"new.cpp\"\"\"\nlibrary(name = 'lib')"));
}

TEST(BuildFile, AMissingCommaOrBracketIsNamedWithItsLine) {
  EXPECT_EQ(mistakeIn("f(s = [\n'a'  # ,\n'b'])"), "a comma is missing on line 2");
  EXPECT_EQ(mistakeIn("'''\n'''\nf(s = ['a']\nh = [])"), "a comma is missing on line 3");
  EXPECT_EQ(mistakeIn("f(\ns = ['a',\n)"), "the [ on line 2 is not closed");
  EXPECT_EQ(mistakeIn("f())"), "the ) on line 1 closes nothing");
  EXPECT_EQ(mistakeIn("f(name = 'a', srcs = [\nnew.cpp])"),
            "\"new\" on line 2 is not defined. The name of a file needs quotes");
}

TEST(BuildFile, SoundPunctuationIsLeftAlone) {
  for (const char* text :
       {"'one'\n'two'\nS = []\nS += ['a' + 'b']\nf()\nT = 1", R"x(f(c = ["-DA=\"(\"", r'\\']))x",
        "f(s = [n for n in glob(['*']) if n == 'a'], d = {'a': 'b'})  # :-)",
        "f(s = ['%s' % 'a'])"})
    EXPECT_EQ(mistakeIn(text), "") << text;
}

TEST(BuildFile, NeedsWhatIsIncludedButNoSpareFile) {
  const Files files = {{"y.cpp", "#include \"a.h\"\n// #include \"old.h\"\n"},
                       {"a.h", ""},
                       {"a.cpp", " # include \"b.h\"\n"},
                       {"b.h", ""},
                       {"old.h", ""}};
  EXPECT_EQ(filesNeededBy("y.cpp", files), (Strings{"y.cpp", "a.h", "a.cpp", "b.h"}));
}

TEST(BuildFile, SaysWhichLineIsBeyondIt) {
  EXPECT_EQ(read("load(':own.bzl', 'S')\nlibrary(name = 'lib', srcs = S)").unclearLine, 2);
  EXPECT_EQ(read("S = []\nS.append('new.cpp')\nlibrary(name = 'lib', srcs = S)").unclearLine, 2);
  EXPECT_EQ(read("[library(name = n) for n in ['lib']]").unclearLine, 1);
  EXPECT_EQ(read("library(name = 'lib', srcs = [f for f in glob(['*']) if f < 'y'])").unclearLine,
            1);
  std::string doubling = "S = ['a']\n";
  for (int line = 0; line < 60; line++) doubling += "S += S\n";
  EXPECT_EQ(read(doubling + "library(name = 'lib', srcs = S)").unclearLine, 62);
}

RC_GTEST_PROP(BuildFile, NoiseBuildsNothingThatItDoesNotName, ()) {
  const Strings words =
      splitWords("( ) [ ] , = + % . 'a' '%s' S for in glob format name srcs # \" lib");
  const std::string noise = join(*rc::gen::container<Strings>(rc::gen::elementOf(words)), " ");
  const std::string text = cat("S = []\nlibrary(name = 'lib', srcs = ", noise, "\n)");
  if (mistakeIn(text).empty()) RC_ASSERT(!read(text).sources.contains("new.cpp"));
}

RC_GTEST_PROP(BuildFile, StrayBytesBuildNothing, ()) {
  const std::string noise = *rc::gen::container<std::string>(
      rc::gen::elementOf(std::string("([{}])\"'#=,:*-\n\r 0a9\xff")));
  if (!mistakeIn(noise).empty()) return;
  RC_ASSERT(!builtInto("yahtzee", noise, {{"new.cpp", ""}}).sources.contains("new.cpp"));
}

}  // namespace
}  // namespace parlor::yahtzee
