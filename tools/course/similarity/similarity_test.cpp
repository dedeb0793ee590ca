#include <gtest/gtest.h>

#include <random>

#include "tools/course/similarity/copies.h"
#include "tools/course/similarity/pages.h"
#include "tools/course/similarity/rings.h"
#include "tools/engine/base/tokens.h"
#include "tools/formats/exercise_folder.h"

namespace parlor {
namespace {

Files solution(const std::string& game) { return codeToCompare(loadExercise(game).reference); }

// Without comments, on one line, and with other names; or also with idle statements.
std::string disguised(const std::string& code, bool padded = false) {
  std::string text;
  int statements = 0;
  for (const Token& token : tokensWithoutComments(code)) {
    if (token.directive > 0) continue;
    const bool isOwnName = token.kind == Token::Kind::kWord && token.text != lowerCase(token.text);
    text += cat(isOwnName ? "my" : "", token.text, ' ');
    if (padded && token.text == ";" && ++statements % 3 == 0) text += "int idle = 0; ";
  }
  return text;
}

// A function of made-up statements, which is another for each seed.
std::string madeUp(unsigned seed, int statements = 30) {
  std::mt19937 chance(seed);
  const auto term = [&] {
    return cat("abc"[chance() % 3], ' ', "+-*^|&"[chance() % 6], ' ', chance() % 90);
  };
  std::string code = "int work(int a, int b, int c) {\n";
  for (int i = 0; i < statements; ++i) {
    const std::string condition = term();
    code += cat("  if (", condition, ") a = ", term(), ";\n");
  }
  return code + "  return a;\n}\n";
}

ComparedCode workWith(const std::string& student, const std::string& code) {
  return {{student}, {{"a.c", code}}};
}

TEST(Ranking, PutsEachDisguiseNextToItsSource) {
  std::vector<ComparedCode> works;
  for (const auto& [name, text] : solution("nim")) {
    if (isSource(name) && text.size() > 2000) works.push_back({{name}, {{name, text}}});
  }
  const size_t sources = works.size();
  ASSERT_GT(sources, 3);
  for (size_t i = 0; i < sources; ++i)
    works.push_back({{cat(i)}, {{"a.cpp", disguised(works[i].code.begin()->second, true)}}});
  const std::vector<Pair> pairs = rankPairs(works, {}).pairs;
  for (size_t i = 0; i < sources; ++i) EXPECT_EQ(pairs.at(i).second, pairs[i].first + sources);
}

TEST(Ranking, LeavesOutTheStarterPartnersAndOutsidersAmongThemselves) {
  const Files nim = solution("nim");
  EXPECT_TRUE(rankPairs({{{"ada"}, nim}, {{"ben"}, nim}}, nim).pairs.empty());
  EXPECT_TRUE(rankPairs({{{.student = "ada", .partners = {"ben"}}, nim}, {{"ben"}, nim}}, {})
                  .pairs.empty());
  EXPECT_EQ(similarityCsv(rankPairs({{{"ada"}, nim}, {{"kim"}, nim, "old"}, {{}, nim, "web"}}, {})),
            "first,second,score,through\nada,old/kim,1.000000,\nada,web,1.000000,\n");
}

TEST(Ranking, LeavesOutWorkThatAddsAlmostNothing) {
  const std::string starter = madeUp(1, 100);
  std::string mended = starter;  // Each edit is small, but makes a dozen new runs.
  for (size_t place = 200; place < 2000; place += 250)
    mended.insert(mended.find(';', place), " + b");
  for (const std::string& code :
       {starter + "int total = 0, count = 0;", mended, replaceAll(starter, "a ", "player ")}) {
    const Ranking ranking =
        rankPairs({workWith("ada", code), workWith("ben", code)}, {{"a.c", starter}});
    EXPECT_TRUE(ranking.pairs.empty());
    EXPECT_FALSE(ranking.standings[0].isRanked);
  }
}

TEST(Ranking, ARingOfAnySizeIsTheFirstRowAndHidesNoPair) {
  for (const auto& [size, others] : {std::pair<size_t, unsigned>(6, 2), {9, 40}, {110, 30}}) {
    for (const bool isEdited : {false, true}) {
      std::vector<ComparedCode> works;
      for (unsigned i = 0; i < size; ++i)
        works.push_back(workWith(cat("ring", i), madeUp(0) + (isEdited ? madeUp(500 + i, 1) : "")));
      works.push_back(workWith("ada", madeUp(1)));
      works.push_back(workWith("ben", madeUp(1) + madeUp(2, 12)));
      for (unsigned i = 0; i < others; ++i) works.push_back(workWith(cat(i), madeUp(10 + i)));
      const std::vector<Pair> pairs = rankPairs(works, {}).pairs;
      EXPECT_LE(pairs.size(), 25 * works.size());
      std::vector<Ring> rings = ringsOf(pairs, works.size());
      ASSERT_EQ(rings.size(), 2);
      if (isEdited && rings[0].works.size() == 2) std::swap(rings[0], rings[1]);
      EXPECT_EQ(rings[0].works.size(), size);
      EXPECT_EQ(rings[0].score == 1, !isEdited);
      EXPECT_EQ(rings[1].works, (std::vector{size, size + 1}));
    }
  }
}

TEST(Ranking, JoinsTwoWorksThatEachTookHalfOfAThird) {
  const Files nim = solution("nim");
  const Files one = {*nim.find("storage.cpp")};
  const Files other = {*nim.find("strategy.cpp")};
  const Files both = {*one.begin(), *other.begin()};
  const std::vector<Pair> pairs =
      rankPairs({{{"ada"}, one}, {{"ben"}, other}, {{"cy"}, both}}, {}, 2).pairs;
  ASSERT_EQ(pairs.size(), 3);
  EXPECT_EQ(pairs[2].second, 1);
  EXPECT_EQ(pairs[2].through, 2);
  EXPECT_DOUBLE_EQ(pairs[2].score, 0.7 * pairs[1].score);
  EXPECT_FALSE(pairs[0].through || pairs[1].through);
}

TEST(Traits, WordsAreTheProgrammersOwn) {
  const Files code = {
      {"a.c", "// A struct of herons\nstruct cell pond; int main() { getc(stdin); }"}};
  EXPECT_EQ(traitsOf(code).words, (Strings{"herons", "main", "pond"}));
}

TEST(Partners, NeedOnlyOneOfThemToSaySo) {
  const ComparedCode ada = {.who = {.student = "ada", .partners = {"ben"}}};
  const ComparedCode ben = {.who = {"ben"}};
  EXPECT_TRUE(arePartners(ada, ben));
  EXPECT_TRUE(arePartners(ben, ada));
  EXPECT_FALSE(arePartners(ben, {.who = {"cy"}}));
}

TEST(Rings, AreJoinedByHighScoresAndLinkedOnceByLowerOnes) {
  const std::vector<Pair> pairs = {{0, 4, 0.9},  {1, 3, 0.8}, {2, 4, 0.5},
                                   {3, 5, 0.49}, {1, 5, 0.4}, {5, 6, 0.02}};
  std::vector<std::vector<size_t>> rows;
  for (const Ring& ring : ringsOf(pairs, 7)) rows.push_back(ring.works);
  EXPECT_EQ(rows, (std::vector<std::vector<size_t>>{{0, 2, 4}, {1, 3}, {3, 5}}));
}

TEST(Page, KeepsCodeAsTextAndHidesNamesOnBothSides) {
  const std::string code = madeUp(1) + "// By Zelda\nvoid f() { puts(\"</script> Quill\"); }\n";
  const Ranking ranking =
      rankPairs({workWith("zelda_quill", code), workWith("ben_example", code)}, {});
  EXPECT_TRUE(contains(similarityHtml(ranking, {}), "&lt;/script&gt; Quill"));
  const std::string hidden = lowerCase(similarityHtml(ranking, {.anonymous = true}));
  for (const char* name : {"zelda", "quill", "ben_example"})
    EXPECT_FALSE(contains(hidden, name)) << name;
}

TEST(Copies, AreCalledTheSameOnlyIfTheyAre) {
  const std::string code = madeUp(1) + "const char* text = \"one\"; int limit = 7;";
  const auto flagFor = [&](const std::string& from, const std::string& to) {
    const CodePrinter printer({});
    const std::vector<HandIn> handIns = {
        {.who = {"ada"}, .print = printer.printOf({{"a.c", code}})},
        {.who = {"ben"}, .print = printer.printOf({{"a.c", replaceAll(code, from, to)}})}};
    std::vector<Result> results = {{.who = {"ada"}}, {.who = {"ben"}}};
    flagCopies(handIns, results);
    return results[0].review.at(0);
  };
  EXPECT_TRUE(contains(flagFor("limit", "/* The most. */\n most"), "the same as"));
  for (const auto& [from, to] :
       Files{{"one", "two"}, {"= 7", "= 8"}, {"int limit", "long limit"}, {"return a", "return b"}})
    EXPECT_TRUE(flagFor(from, to).starts_with("Its code is built like")) << from;
}

TEST(Copies, FindTheReferenceWithOtherEndsOfLines) {
  std::string code;
  for (unsigned i = 0; i < 40; ++i)
    code += replaceAll(madeUp(i, 1), "return", R"(std::cout << a << "b\n"; return)");
  const std::string copy = "using namespace std;\n" + replaceAll(code, R"(\n")", R"(" << endl)");
  EXPECT_TRUE(CodePrinter({.reference = {{"a.cpp", code}}}).printOf({{"a.cpp", copy}}).isReference);
}

TEST(Copies, FlagsTheReferenceAndTwinsButNoSmallProgram) {
  Files renamed = solution("nim");
  for (auto& [name, text] : renamed) text = disguised(text);
  const Files small = {{"a.c", "int main() { int a, b; scanf(\"%d%d\", &a, &b); return a + b; }"}};
  const std::vector<Files> uploads = {renamed, solution("yahtzee"), solution("yahtzee"), small,
                                      small};
  const CodePrinter printer({.reference = solution("nim")});
  std::vector<HandIn> handIns;
  for (const Files& upload : uploads)
    handIns.push_back({.who = {cat("student", handIns.size())}, .print = printer.printOf(upload)});
  const auto flagsWith = [&](const std::string& group) {
    std::vector<Result> results;
    for (const HandIn& handIn : handIns) results.push_back({.who = handIn.who, .group = group});
    flagCopies(handIns, results);
    Strings flags;
    for (const Result& result : results) flags.push_back(join(result.review, ""));
    return flags;
  };
  EXPECT_TRUE(contains(flagsWith("")[0], "reference"));
  EXPECT_TRUE(contains(flagsWith("")[1], "student2"));
  EXPECT_EQ(flagsWith("")[3], "");
  EXPECT_EQ(flagsWith("one group")[1], "");
}

}  // namespace
}  // namespace parlor
