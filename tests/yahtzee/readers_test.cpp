// Tests of the parts of the hidden suite that run no student code.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "tests/yahtzee/referee/readme.h"
#include "tests/yahtzee/referee/rolls.h"
#include "tests/yahtzee/referee/rules.h"
#include "tests/yahtzee/referee/screen.h"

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
    lines.push_back(*rc::gen::element<std::string>("-----", "Bonus: 35", "debug 1 2", "| 1 | 2 |",
                                                   "1 roll left of 3", "14 points in 2 turns"));
  }
  RC_ASSERT(cardIn(lines, card) == card);
}

TEST(Screen, KeepsThePossibleScoresApartFromTheCard) {
  Strings lines = {"*** possible scoring", "1 ones 2",      "2 twos 0",
                   "3 threes 3",           "4 fours 0",     "5 fives 0",
                   "6 sixes 12",           "3 of a kind: 0"};
  EXPECT_TRUE(cardsIn(lines).empty());
  for (const Entry& entry : newCard()) lines.push_back(cat(entry.number, ' ', entry.name, " *"));
  const Card listed = possibleScoresIn(lines).at(0);
  EXPECT_EQ(listed.size(), 7);
  EXPECT_EQ(findEntry(listed, "ones")->score, 2);
  EXPECT_EQ(findEntry(listed, "three of a kind")->score, 0);
}

TEST(Screen, TakesTheCardThatIsDueAmongOthers) {
  Card due = newCard();
  Strings lines;
  for (const char* first : {"3", "*"}) {
    for (const Entry& entry : due)
      lines.push_back(cat(entry.number, ' ', entry.name, ' ', entry.number == 1 ? first : "*"));
  }
  EXPECT_EQ(cardIn(lines, due), due);
  EXPECT_EQ(cardIn(lines, due, 1).at(0).score, 3);
}

TEST(Screen, ReadsDiceButNotPositionsOrDebugLines) {
  for (const char* line : {"| 3 | | 1 | | 6 | | 6 | | 2 |", "Now: [3]* [1] [6]* [6] [2] (roll 2)",
                           "│ 3 │ 1 │ 6 │ 6 │ 2 │", "[roll 1] [3] [1] [6] [6] [2]"}) {
    const std::vector<Faces> all = facesIn({line, "0 1 2 3 4", "1 2 3 6 6", "| 3 | threes | 12 |"});
    ASSERT_EQ(all.size(), 1) << line;
    EXPECT_EQ(all[0].dice, "31662");
  }
}

TEST(Screen, FindsTheQuestionAboveLinesThatExplainIt) {
  EXPECT_EQ(questionIn({"freeze which dice?", "next I ask: score by which number"}),
            Question::kFreeze);
  EXPECT_EQ(questionIn({"score by which number", "a", "b", "c", "press enter after it"}),
            Question::kEntry);
  EXPECT_EQ(questionIn({"freeze which dice?", "[1][2][3][4][5]", "now score by which number"}),
            Question::kEntry);
}

std::string boxed(const std::string& dice) {
  std::string line;
  for (const char face : dice) line += cat("| ", face, ' ');
  return line + "|";
}

RC_GTEST_PROP(Rolls, FollowTheGamesDiceAmongSortedEarlierAndOtherOnes, ()) {
  const std::string script = "316242514635226153441365214256331264552613";
  Rolls rolls(script);
  std::string dice = "11111";
  size_t drawn = 0;
  for (int roll = 0; roll < 6; roll++) {
    const std::string earlier = dice;
    const std::string frozen = roll == 0 ? "" : *rc::gen::element<std::string>("", "034", "1 2");
    for (size_t i = 0; i < dice.size(); i++) {
      if (!contains(frozen, cat(i))) dice[i] = script[drawn++];
    }
    std::string sorted = dice;
    std::ranges::sort(sorted);
    Strings lines = {boxed(dice)};
    for (const std::string& other :
         {sorted, earlier, std::string("12345"), std::string("123456")}) {
      lines.insert(lines.begin() + *rc::gen::inRange<long>(0, std::ssize(lines) + 1),
                   *rc::gen::element<std::string>("", "see: ") + boxed(other));
    }
    rolls.follow(lines, frozen, true);
    RC_ASSERT(rolls.dice() == dice);
    std::erase(lines, boxed(dice));
    lines.push_back(boxed("23456"));  // The entries that are open.
    rolls.follow(lines, "", false);   // A refusal.
    RC_ASSERT(rolls.dice() == dice);
  }
}

TEST(Rolls, ShowAWrongRollForWhatItIs) {
  Rolls rolls("121213434356565");
  rolls.follow({boxed("12121"), "sorted " + boxed("11122")}, "", true);
  rolls.follow({boxed("34321"), "sorted " + boxed("12334")}, "", true);
  EXPECT_EQ(rolls.dice(), "34321");
  EXPECT_FALSE(rolls.inDoubt());
  rolls.follow({boxed("66121"), boxed("41414")}, "", true);
  EXPECT_TRUE(rolls.inDoubt());
}

TEST(Screen, TellsThePlainTotalFromOthers) {
  const Strings lines = {"Your final score is 235", "Final score without the bonus: 200"};
  EXPECT_EQ(plainTotalsIn(lines), Totals{235});
  EXPECT_TRUE(mayShowTotal({"Final score: 200 + 35 = 235"}, 235));
  EXPECT_FALSE(mayShowTotal(lines, 35));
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

// Lines of `words` in any order, with any of the punctuation that the readers pass over.
Strings noiseOf(const Strings& words) {
  const auto word = rc::gen::elementOf(words);
  const auto gap =
      rc::gen::element<std::string>(" ", ": ", " (", ") ", " | ", "\xff", "\n", "\n# ");
  std::string text;
  for (int count = *rc::gen::inRange(0, 80); count > 0; count--) text += *word + *gap;
  return splitLines(text);
}

RC_GTEST_PROP(Screen, FindsOnlyTheTotalAmongWordsThatComeClose, ()) {
  Strings lines = noiseOf({"final turn", "total of", "subtotal score", "semifinal score", "score",
                           "final scores", "63", "-1", "*"});
  RC_ASSERT(totalsIn(lines).empty());
  const int total = *rc::gen::inRange(0, 400);
  lines.insert(lines.begin() + *rc::gen::inRange<long>(0, std::ssize(lines) + 1),
               cat(*rc::gen::element<std::string>("Final", "Total"), " score: ", total));
  RC_ASSERT(totalsIn(lines) == Totals{total});
}

RC_GTEST_PROP(Screen, FindsNoCardInEntriesThatSkipANumber, ()) {
  const int skipped = *rc::gen::inRange(1, 7);  // The shortest card has six entries.
  Strings lines;
  for (int number = 1; number <= std::ssize(kEntryNames); number++) {
    if (number != skipped) lines.push_back(cat(number, ' ', kEntryNames[number - 1], " *"));
    append(lines, noiseOf({"ones", "sixes", "full house", "chance", "*", "25"}));
  }
  RC_ASSERT(cardsIn(lines).empty());
}

RC_GTEST_PROP(Readme, FindsNoAnswerInLabelsAndPlaceholders, ()) {
  const auto label =
      rc::gen::element<std::string>("Name:", "## Time spent", "**Discussed with:**", "Thoughts:");
  const auto filler =
      rc::gen::element<std::string>("", " TODO", " ...", " <your name>", " tbd", " -");
  std::string readme;
  for (int count = *rc::gen::inRange(0, 12); count > 0; count--)
    readme += cat(*label, '\n', *filler, '\n');
  RC_ASSERT(answersIn(readme).empty());
  const auto answers = answersIn(readme + "Name: Ada");
  RC_ASSERT(answers.size() == 1U);
  RC_ASSERT(answers.at("Name") == "Ada");
}

}  // namespace
}  // namespace parlor::yahtzee
