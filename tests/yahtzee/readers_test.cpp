// Tests of the parts of the hidden suite that run no student code.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "starter/yahtzee/referee/readme.h"
#include "starter/yahtzee/referee/rules.h"
#include "starter/yahtzee/referee/screen.h"

namespace parlor::yahtzee {
namespace {

TEST(Rules, MatchTheCountsAndSumsThatCombinatoricsGives) {
  const std::vector<std::pair<int, int>> known = {
      {4651, 6480},  {4651, 12960}, {4651, 19440}, {4651, 25920}, {4651, 32400},
      {4651, 38880}, {1656, 28980}, {156, 2730},   {300, 7500},   {1200, 36000},
      {240, 9600},   {6, 300},      {7776, 136080}};
  for (size_t i = 0; i < kEntryNames.size(); i++) {
    std::pair<int, int> countAndSum;
    for (const std::string& dice : allRolls()) {
      countAndSum.first += ruleScore(kEntryNames[i], dice) > 0 ? 1 : 0;
      countAndSum.second += ruleScore(kEntryNames[i], dice);
    }
    EXPECT_EQ(countAndSum, known[i]) << kEntryNames[i];
    EXPECT_GT(ruleScore(kEntryNames[i], diceThatScoreIn(kEntryNames[i])), 0) << kEntryNames[i];
  }
}

RC_GTEST_PROP(Screen, ReadsAnyCardInAnyLayoutAmongOtherLines, ()) {
  const std::string layout = *rc::gen::element<std::string>(
      "# @ $", "  #.  @: $", "| # | @ | $ |", "[#] @......$", "#)\t@ (25 at most)\t$ points");
  Card card;
  Strings lines = {"13 turns to go: 5 dice"};
  for (std::string_view name : kEntryNames) {
    const int score = *rc::gen::inRange(-1, 51);
    card.push_back({static_cast<int>(card.size() + 1), std::string(name),
                    score < 0 ? std::nullopt : std::optional(score)});
    const std::string line = replaceAll(replaceAll(layout, "#", cat(card.size())), "@", name);
    lines.push_back(replaceAll(line, "$", score < 0 ? "*" : cat(score)));
    lines.push_back(*rc::gen::element<std::string>("-----", "Bonus: 35", "debug 1 2", "| 1 | 2 |"));
  }
  RC_ASSERT(cardIn(lines) == card);
}

TEST(Screen, KeepsThePossibleScoresApartFromTheCard) {
  const Strings lines = {"*** possible scoring", "1 ones 2",       "2 twos 0",
                         "3 threes 3",           "4 fours 0",      "5 fives 0",
                         "6 sixes 12",           "3 of a kind: 0", "1 ones *"};
  EXPECT_TRUE(cardIn(lines).empty());
  const Card listed = possibleScoresIn(lines).value();
  EXPECT_EQ(listed.size(), 7);  // The card begins at the last line.
  EXPECT_EQ(findEntry(listed, "ones")->score, 2);
  EXPECT_EQ(findEntry(listed, "three of a kind")->score, 0);
}

TEST(Screen, ReadsDiceButNotPositionsOrDebugLines) {
  EXPECT_EQ(diceIn({"| 3 | | 1 | | 6 | | 6 | | 2 |", "0 1 2 3 4", "1 2 3 6 6"}), "31662");
  EXPECT_EQ(diceIn({"Now: [3]* [1] [6]* [6] [2] (roll 2)"}), "31662");
  EXPECT_EQ(diceIn({"│ 3 │ 1 │ 6 │ 6 │ 2 │"}), "31662");
  EXPECT_EQ(diceIn({"| 3 | threes | 12 |"}), std::nullopt);
}

TEST(Screen, TakesNoListOfEntriesForDice) {
  const Card card = {{1, "ones", 3}, {2}, {3}, {4}, {5}, {6}, {7}};
  const std::string open = "Open: [2] [3] [4] [5] [6] [7]";
  EXPECT_EQ(diceIn({open}, card), std::nullopt);
  EXPECT_EQ(diceIn({"[1] [1] [2] [2] [6]", open}, card, true), "11226");
  EXPECT_EQ(diceIn({"[2] [3] [4] [5] [6]", open}, card, true), "23456");
}

TEST(Screen, FindsTheFinalScore) {
  EXPECT_EQ(totalsIn({"Your final score is 235!", "Total score: 200"}), Totals{235});
  EXPECT_EQ(totalsIn({"Total score: 9", "Total score - 235", "Upper total score: 63"}),
            (Totals{9, 235}));
  EXPECT_EQ(totalsIn({"Final score (with the bonus of 35): 235"}), Totals{235});
  EXPECT_EQ(totalsIn({"Upper: 63, bonus: 35, total score: 235"}), Totals{235});
  EXPECT_EQ(totalsIn({"Total score: -13"}), Totals{-13});
  EXPECT_EQ(totalsIn({"Final score card", "Subtotal score: 3"}), Totals{});
}

TEST(Screen, TakesWhatTwoGamesBothSayForARemark) {
  const Strings one = {"Total score: 235. A final score above 250 is great."};
  const Strings other = {"Total score: 90. A final score above 250 is great."};
  EXPECT_EQ(totalsIn(one, remarksIn(one, other)), Totals{235});
}

TEST(Readme, TakesAnswersInAnyUsualLayout) {
  for (const char* readme :
       {"Name: Ada\nTime spent: 2h\nDiscussed with: nobody\nThoughts:\n\nMy name: too short",
        "## Name\nAda\n## Time spent\n2h\n## Discussed with\nNobody\n## Thoughts\nFun",
        "**Author:** Ada\n**Hours**: 2\n* Who I discussed it with: no one\n* Comments: fun"}) {
    const auto answers = answersIn(readme);
    EXPECT_EQ(answers.size(), 4) << readme;
    EXPECT_TRUE(isSigned("// by ADA", answers.at("Name"))) << readme;
  }
  EXPECT_TRUE(answersIn("Name: TODO\n\nTime spent: ...\n\nDiscussed with:\n\nThoughts:\n").empty());
}

TEST(Readme, LooksForTheNameNearTheTop) {
  EXPECT_TRUE(isSigned("/* Example, Zoë */", "Zoë Q. Example (ze1)"));
  EXPECT_FALSE(isSigned("// Bo Example", "Ada Example"));
  EXPECT_FALSE(isSigned("// Adapted from an example", "Ada Example"));
  EXPECT_FALSE(isSigned(std::string(kTopLines, '\n') + "// Ada Example", "Ada Example"));
}

RC_GTEST_PROP(Parsers, FindNothingInNoise, ()) {
  const std::string noise = *rc::gen::container<std::string>(
      rc::gen::elementOf(std::string("([{}])\"'#=,:*-\n\r 0a9\xff")));
  RC_ASSERT(answersIn(noise).empty());
  RC_ASSERT(totalsIn(splitLines(noise)).empty());
  RC_ASSERT(cardIn(splitLines(noise)).empty());
}

}  // namespace
}  // namespace parlor::yahtzee
