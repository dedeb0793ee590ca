// Tests of the referee's reading of a BUILD file.
#include "tests/yahtzee/referee/build_file.h"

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

TEST(BuildFile, FollowsListsGlobsAndLabels) {
  EXPECT_TRUE(builds(R"(library(name = "lib", srcs = ["a.cpp", "new.cpp"]))"));
  EXPECT_TRUE(builds(R"(library(srcs = glob(["**/*.cpp"], exclude = ["test*"]), name = "lib"))"));
  EXPECT_TRUE(
      builds(R"(library(name = "lib", srcs = glob(["*"], exclude = ["n*"]) + ["new.cpp"]))"));
  EXPECT_TRUE(builds("library(name = 'lib', srcs = [\r\n 'new.cpp',  # Bo's\r\n]\r\n)\r"));
  EXPECT_TRUE(builds("library(name = 'lib', srcs = glob(include = ['*.cpp'], exclude = ['y*']))"));
  EXPECT_TRUE(
      builds("C = ['-g']\nlibrary(name = 'lib', srcs = ['new.cpp'], copts = C + select({}))"));
  EXPECT_TRUE(
      builds("filegroup(name = 'f', srcs = ['new.cpp'])\nlibrary(name = 'lib', srcs = [':f'])"));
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
  EXPECT_FALSE(builds("library(name = 'lib', srcs = glob(['*.cpp'], ['n*']))"));
  EXPECT_FALSE(builds("UNUSED = ['new.cpp']\nlibrary(name = 'lib', data = ['new.cpp'])"));
  EXPECT_FALSE(builds("library(name = 'lib')\nlibrary(name = 'unused', srcs = ['new.cpp'])"));
  EXPECT_FALSE(builds("\"\"\"new.cpp\"\"\"\nlibrary(name = 'lib')"));
}

TEST(BuildFile, AMissingCommaOrBracketIsNamedWithItsLine) {
  EXPECT_EQ(mistakeIn("f(s = [\n'a'  # ,\n'b'])"), "a comma is missing on line 2");
  EXPECT_EQ(mistakeIn("'''\n'''\nf(s = ['a']\nh = [])"), "a comma is missing on line 3");
  EXPECT_EQ(mistakeIn("f(\ns = ['a',\n)"), "the [ on line 2 is not closed");
  EXPECT_EQ(mistakeIn("f())"), "the ) on line 1 closes nothing");
  EXPECT_EQ(mistakeIn("f(name = 'a', srcs = [\nnew.cpp])"),
            "the name new.cpp on line 2 needs quotes");
  EXPECT_EQ(mistakeIn("S = []\nS.append('a')\nf(s = ['a' 'b'])"), "a comma is missing on line 3");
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
  for (const char* sources :
       {"S", "[n + '.cpp' for n in ['new']]", "['new' + '.cpp']", "('new.cpp',)",
        "glob(['*.cpp'], exclude = S)", "select({'a': ['new.cpp']})"}) {
    const Built built = read(cat("S = ['new.cpp']\nlibrary(name = 'lib', srcs = ", sources, ")"));
    EXPECT_EQ(built.unclearLine, 2) << sources;
    EXPECT_FALSE(built.sources.contains("new.cpp")) << sources;
  }
}

// Whole arguments, so that most mixtures are sound and each of them names the file.
RC_GTEST_PROP(BuildFile, BuildsAFileOnlyIfTheSourcesHaveIt, ()) {
  const Strings having = {"['new.cpp']", "['a.cpp', ':new.cpp',]", "glob(['n*'])"};
  const Strings lacking = {"['renew.cpp']", "['new.h',  # 'new.cpp',\n]", "['#', '[new.cpp']",
                           "glob(['*.cpp'], exclude = ['new.cpp'])"};
  const Strings others = {"hdrs = ['new.cpp'],", "data = glob(['*']),", "# srcs = ['new.cpp'],\n",
                          "tags = [\"srcs = ['new.cpp']\"],"};
  Strings sources = *rc::gen::nonEmpty(rc::gen::container<Strings>(rc::gen::elementOf(lacking)));
  const bool hasIt = *rc::gen::arbitrary<bool>();
  if (hasIt) sources[*rc::gen::inRange<size_t>(0, sources.size())] = *rc::gen::elementOf(having);
  const Built built = read(cat("library(name = 'lib', ", *rc::gen::elementOf(others),
                               " srcs = ", join(sources, " + "), ")"));
  RC_ASSERT(built.unclearLine == 0);
  RC_ASSERT(built.sources.contains("new.cpp") == hasIt);
}

RC_GTEST_PROP(BuildFile, NoiseInACommentChangesNothing, ()) {
  const Strings words =
      splitWords("( ) [ ] , = + ' \" ''' \\ # \xff 'new.cpp' 'new.cpp', glob(['*']) srcs");
  const std::string noise = join(*rc::gen::container<Strings>(rc::gen::elementOf(words)), " ");
  const Built built = read(cat("library(name = 'lib', srcs = [  # ", noise, "\n'new.h'])"));
  RC_ASSERT(built.unclearLine == 0);
  RC_ASSERT(built.sources.contains("new.h"));
  RC_ASSERT(!built.sources.contains("new.cpp"));
}

RC_GTEST_PROP(BuildFile, NoiseInAnotherTargetBuildsNothingIntoTheGame, ()) {
  const Strings words =
      splitWords("( ) [ ] , = + . ' \\ # \xff 'new.cpp' ['new.cpp'] glob(['*']) S");
  const std::string noise =
      join(*rc::gen::resize(4, rc::gen::container<Strings>(rc::gen::elementOf(words))), " ");
  const std::string text = cat("library(name = 'unused', srcs = ", noise, "\n)");
  if (mistakeIn(text).empty()) RC_ASSERT(!read(text).sources.contains("new.cpp"));
}

}  // namespace
}  // namespace parlor::yahtzee
