#include <gtest/gtest.h>

#include "tools/course/similarity/copies.h"
#include "tools/course/similarity/pages.h"
#include "tools/engine/base/tokens.h"
#include "tools/formats/exercise_folder.h"

namespace parlor {
namespace {

Files solution(const std::string& game) {
  Strings passedOver;
  return codeToCompare(loadExercise(game).reference, passedOver);
}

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

TEST(Ranking, PutsEachDisguiseNextToItsSource) {
  std::vector<Candidate> works;
  for (const auto& [name, text] : solution("nim")) {
    if (isSource(name) && text.size() > 2000) works.push_back({{name}, {{name, text}}});
  }
  const size_t sources = works.size();
  ASSERT_GT(sources, 3);
  for (size_t i = 0; i < sources; ++i)
    works.push_back({{cat(i)}, {{"a.cpp", disguised(works[i].code.begin()->second, true)}}});
  const Ranking ranking(works, {});
  for (size_t i = 0; i < sources; ++i)
    EXPECT_EQ(ranking.pairs().at(i).second, ranking.pairs()[i].first + sources);
}

TEST(Ranking, LeavesOutTheStarterPartnersAndOutsidersAmongThemselves) {
  const Files nim = solution("nim");
  EXPECT_TRUE(Ranking({{{"ada"}, nim}, {{"ben"}, nim}}, nim).pairs().empty());
  EXPECT_TRUE(Ranking({{{.student = "ada", .partners = {"ben"}}, nim}, {{"ben"}, nim}}, {})
                  .pairs()
                  .empty());
  const Ranking ranking({{{"ada"}, nim}, {{"old"}, nim, true}, {{"web"}, nim, true}}, {});
  EXPECT_EQ(similarityCsv(ranking),
            "first,second,score,through\nada,old,1.000000,\nada,web,1.000000,\n");
}

TEST(Ranking, JoinsTwoWorksThatEachTookHalfOfAThird) {
  const Files nim = solution("nim");
  const Files one = {*nim.find("storage.cpp")};
  const Files other = {*nim.find("strategy.cpp")};
  const Files both = {*one.begin(), *other.begin()};
  const Ranking ranking({{{"ada"}, one}, {{"ben"}, other}, {{"cy"}, both}}, {}, 2);
  const std::vector<Pair>& pairs = ranking.pairs();
  ASSERT_EQ(pairs.size(), 3);
  EXPECT_EQ(pairs[2].second, 1);
  EXPECT_EQ(pairs[2].through, 2);
  EXPECT_DOUBLE_EQ(pairs[2].score, 0.7 * pairs[1].score);
  EXPECT_FALSE(pairs[0].through || pairs[1].through);
  EXPECT_TRUE(contains(similarityHtml(ranking, false), "both resemble cy"));
}

TEST(Page, KeepsCodeAsTextAndCanHideNames) {
  const Files code = {
      {"a.c", "// By Ada Example\nint main() { puts(\"<script>\"); return 1 + 2 + 3; }\n"}};
  const Ranking ranking({{{"ada_example"}, code}, {{"ben_example"}, code}}, {});
  EXPECT_TRUE(contains(similarityHtml(ranking, false), "&lt;script&gt;"));
  EXPECT_FALSE(contains(lowerCase(similarityHtml(ranking, true)), "example"));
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
