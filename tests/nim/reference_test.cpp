// The reference's rules, strategy, files and conversation, without a terminal.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <map>
#include <sstream>

#include "solutions/nim/display.h"
#include "solutions/nim/notation.h"
#include "solutions/nim/refusal.h"
#include "solutions/nim/session.h"
#include "solutions/nim/settings.h"
#include "solutions/nim/storage.h"
#include "solutions/nim/strategy.h"
#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace {

using parlor::cat;
using parlor::contains;

template <typename Property>
void expectAlways(Property property) {
  EXPECT_TRUE(rc::check(property));
}

Rules rulesAfter(const parlor::Strings& settings) {
  Rules rules;
  for (const std::string& setting : settings) {
    rules = withSetting(rules, setting).value();
  }
  return rules;
}

// Plays out every line of the game, without the reference's rules or its formula.
class BruteForce {
 public:
  BruteForce(int limit, WinRule rule) : limit_(limit), rule_(rule) {}

  bool moverWins(const std::vector<int>& piles) {
    if (const auto known = known_.find(piles); known != known_.end()) {
      return known->second;
    }
    bool canMove = false;
    bool wins = false;
    for (size_t pile = 0; pile < piles.size(); ++pile) {
      for (int beans = 1; beans <= std::min(limit_, piles[pile]); ++beans) {
        std::vector<int> next = piles;
        next[pile] -= beans;
        canMove = true;
        wins = wins || !moverWins(next);
      }
    }
    return known_[piles] = canMove ? wins : rule_ == WinRule::kLastBeanLoses;
  }

 private:
  int limit_;
  WinRule rule_;
  std::map<std::vector<int>, bool> known_;
};

TEST(Strategy, TheStandardGameIsWonByA3B2AndC2) {
  BruteForce search(3, WinRule::kLastBeanLoses);
  parlor::Strings winning;
  for (const Move move : legalMoves(Game{})) {
    if (!search.moverWins(afterMove(Game{}, move).piles)) {
      winning.push_back(moveName(move));
    }
  }
  EXPECT_EQ(winning, (parlor::Strings{"A3", "B2", "C2"}));
  EXPECT_EQ(winningMove(Game{}), (Move{0, 3}));
}

TEST(Strategy, AgreesWithBruteForceOnFourPilesUnderBothRules) {
  for (const WinRule rule : {WinRule::kLastBeanLoses, WinRule::kLastBeanWins}) {
    for (const int limit : {1, 2, 3, 4, 7}) {
      BruteForce search(limit, rule);
      Game game = {.rules = {.maxTake = limit, .winRule = rule}};
      for (int code = 1; code < 3 * 5 * 7 * 10; ++code) {
        game.piles = {code % 3, code / 3 % 5, code / 15 % 7, code / 105};
        const bool won = search.moverWins(game.piles);
        const Move move = computerMove(game);
        ASSERT_EQ(winningMove(game).has_value(), won) << drawBoard(game) << limit;
        ASSERT_EQ(findFault(game, move), Fault::kNone) << drawBoard(game) << limit;
        ASSERT_FALSE(won && search.moverWins(afterMove(game, move).piles)) << drawBoard(game);
      }
    }
  }
}

TEST(Strategy, StallsOnTheBiggestPileWhenTheGameIsNotSolved) {
  EXPECT_EQ(computerMove({.rules = rulesAfter({"players 3"})}), (Move{2, 1}));
  EXPECT_EQ(computerMove({.rules = rulesAfter({"take 2 3"})}), (Move{2, 2}));
  EXPECT_EQ(computerMove({.rules = rulesAfter({"take 8 9"})}), (Move{2, 5}));
}

TEST(Rules, APileBelowTheMinimumGoesOnlyWhole) {
  const Game game = {.rules = rulesAfter({"take 3 4"}), .piles = {2, 0, 5}};
  EXPECT_EQ(legalMoves(game), (std::vector<Move>{{0, 2}, {2, 3}, {2, 4}}));
  EXPECT_EQ(explainFault(game, {0, 1}), "Take at least 3 beans, or the whole of a smaller pile.");
  EXPECT_EQ(explainFault(game, {0, 3}), "Pile A holds 2 beans.");
  EXPECT_EQ(explainFault(game, {2, 5}), "You may take at most 4 beans.");
  EXPECT_EQ(explainFault(game, {3, 3}), "There is no pile D.");
  EXPECT_EQ(explainFault(Game{}, {0, 0}), "Take at least 1 bean.");
  EXPECT_EQ(findFault(game, {1, 0}), Fault::kBelowTheLimit);
  EXPECT_EQ(findFault(game, {-1, 3}), Fault::kNoSuchPile);
}

TEST(Notation, ReadsAMoveHoweverItIsSpelled) {
  expectAlways([] {
    const Move move = {*rc::gen::inRange(0, 26), *rc::gen::inRange(0, 1000)};
    const char letter = static_cast<char>(*rc::gen::element('a', 'A') + move.pile);
    const std::string gap = *rc::gen::element<std::string>("", " ", " \t ");
    RC_ASSERT(parseMove(cat(gap, letter, gap, move.beans, gap)) == move);
    RC_ASSERT(parseMove(cat(move.beans, gap, letter, "\r")) == move);
  });
  for (const char* line : {"", "A", "3", "A-1", "A1x", "A1 2", "AB1", "@1", "A1.5"}) {
    EXPECT_EQ(parseMove(line), std::nullopt) << line;
  }
}

TEST(Settings, AcceptTheirLimitsAndRefuseWhatLiesBeyond) {
  EXPECT_NO_THROW(rulesAfter({"players 9", "players 2", "piles 1", "piles 9", "beans I 20",
                              "beans a 1", "TAKE 20 20", "name 2 " + std::string(40, 'x')}));
  for (const std::string& line : parlor::Strings{
           "players 1", "players 10", "players", "players 3 4", "piles 0", "piles 10", "beans D 1",
           "beans A 0", "beans A 21", "beans 1 1", "take 0 1", "take 3 2", "take 1 21", "rule",
           "name 3 Kit", "name 1", "name 1 " + std::string(41, 'x'), "computer 4294967298"}) {
    EXPECT_THROW(withSetting(Rules{}, line), Refusal) << line;
  }
}

class Storage : public testing::Test {
 protected:
  parlor::TemporaryFolder folder_;
  const std::string path_ = folder_.path() / "a game.txt";
};

TEST_F(Storage, BringsBackAnyGame) {
  expectAlways([&] {
    const auto upTo = [](int most) { return *rc::gen::inRange(1, most + 1); };
    const int least = upTo(4);
    Game game = {
        .rules = rulesAfter({cat("players ", 1 + upTo(8)), cat("piles ", upTo(9)),
                             cat("beans A ", upTo(20)), cat("take ", least, " ", least + upTo(5)),
                             cat("name ", upTo(2), " end  of Zo\u00eb"), cat("computer ", upTo(2)),
                             upTo(2) == 1 ? "rule normal" : "rule misere"})};
    for (int moves = upTo(12); moves > 0 && !isOver(afterMove(game, computerMove(game))); --moves) {
      game = afterMove(game, computerMove(game));
    }
    saveGame(game, path_);
    RC_ASSERT(loadGame(path_) == game);
    saveRules(game.rules, path_);
    RC_ASSERT(loadRules(path_) == game.rules);
  });
}

TEST_F(Storage, ReadsVersionOneAsAWindowsEditorSavesIt) {
  parlor::writeFile(path_,
                    "\xEF\xBB\xBFnim-game 1\r\nboard 1 0 5\r\nturn 2\r\n\r\nname 1 Kit\r\nend");
  EXPECT_EQ(loadGame(path_), (Game{rulesAfter({"name 1 Kit"}), {1, 0, 5}, 1}));
}

TEST_F(Storage, RefusesAFileThatIsCutShortOrImpossible) {
  saveGame(Game{}, path_);
  EXPECT_THROW(loadRules(path_), Refusal);
  const std::string whole = parlor::readFile(path_);
  parlor::Strings damaged;
  for (size_t size = 0; size + 1 < whole.size(); ++size) {
    damaged.push_back(whole.substr(0, size));
  }
  for (const auto& [from, to] : std::map<std::string, std::string>{{"nim-game 1", "nim-game 2"},
                                                                   {"board", "beard"},
                                                                   {"3 4 5", "0 0 0"},
                                                                   {"board 3", "board 4"},
                                                                   {"4 5", "4 5 6"},
                                                                   {"turn 1", "turn 3"},
                                                                   {"urn 1", "urn 0"},
                                                                   {"turn 1\n", "turn 1 1\n"},
                                                                   {"rule", "ruse"}}) {
    damaged.push_back(parlor::replaceAll(whole, from, to));
  }
  for (const std::string& text : damaged) {
    parlor::writeFile(path_, text);
    EXPECT_THROW(loadGame(path_), Refusal) << text;
  }
}

TEST_F(Storage, AFailedSaveKeepsTheOlderFile) {
  saveGame(Game{}, path_);
  parlor::writeFile(path_ + ".saving/in the way", "");
  EXPECT_THROW(saveGame({.rules = rulesAfter({"piles 5"})}, path_), Refusal);
  EXPECT_EQ(loadGame(path_), Game{});
  EXPECT_THROW(saveGame(Game{}, folder_.path()), Refusal);
  EXPECT_THROW(saveGame(Game{}, ""), Refusal);
}

// What the program prints in answer to the last of the lines.
std::string replyTo(const std::string& lines) {
  std::istringstream input(lines);
  std::ostringstream output;
  playNim(input, output);
  const parlor::Strings replies =
      parlor::split(parlor::replaceAll(output.str(), "your move: ", "\f"), '\f');
  return replies.at(parlor::splitLines(lines).size());
}

TEST(Session, UndoGoesBackOnePersonsMoveAtATime) {
  EXPECT_EQ(replyTo("A3\nB1\nundo"), "\nA: 0\nB: **** 4\nC: ***** 5\nPlayer 2, ");
  EXPECT_EQ(replyTo("A3\nB1\nundo\nundo"), replyTo("computer 2\nC1\nundo"));
  EXPECT_EQ(replyTo("A3\npiles 4\nundo"), "There is no move to take back.\nPlayer 1, ");
}

TEST(Session, HintsSayOnlyWhatIsKnown) {
  EXPECT_TRUE(replyTo("hint").starts_with("Try A3."));
  EXPECT_TRUE(replyTo("A3\nhint").starts_with("Nothing beats perfect play from here. Try C1"));
  EXPECT_TRUE(replyTo("players 3\nhint").starts_with("I only have hints"));
}

TEST(Session, HelpListsTheCommandsAndTheRulesInForce) {
  const std::string help = replyTo("take 2 2\nrule normal\nHelp");
  EXPECT_TRUE(contains(help, "saverules FILE"));
  EXPECT_TRUE(contains(help, "Take 2 beans from one pile. Whoever takes the last bean wins."));
}

TEST(Session, QuitEndsWithoutAWinner) { EXPECT_EQ(replyTo("quit"), "Goodbye.\n"); }

TEST(Session, TheComputerPlaysItsSeatsUntilAPersonTakesOneBack) {
  EXPECT_TRUE(contains(replyTo("computer 1"), "Player 1 plays A3."));
  EXPECT_TRUE(replyTo("computer 2\ncomputer 1").ends_with("Player 2 loses.\n"));
  EXPECT_TRUE(replyTo("computer 2\nhuman 2\nA1").ends_with("C: ***** 5\nPlayer 2, "));
}

TEST(Session, AnyOtherLineIsRefusedAndChangesNothing) {
  expectAlways([](std::string line) {
    std::erase_if(line, [](char symbol) { return symbol == '\n' || symbol == '\f'; });
    line = "? " + line;
    RC_ASSERT(replyTo(line + "\nload " + line + "\nB2") == replyTo("B2"));
  });
}

}  // namespace
