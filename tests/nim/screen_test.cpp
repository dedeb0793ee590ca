// The layouts that the contract allows, and the text that must not be mistaken for them.
#include "tests/nim/referee/screen.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace parlor::nim {
namespace {

TEST(ReadBoard, ReadsEveryLayoutOfThreeNoneAndTwelve) {
  const std::vector<Lines> layouts = {
      {"a: *** 3", "b: 0", "c: ************ 12"},
      {"a: ***", "b:", "c: ************"},
      {"pile a : * * *", "pile b :", "pile c : ***** ***** **", "********************"},
      {"pile a: 3 beans, pile b: 0 beans, pile c: 12 beans"},
      {"pilea:3|pileb:0|pilec:12"},
      {"\u2502 a: (3) *** \u2502 b: (empty) \u2502 c: [12] \u2502"},
      {"a: * 3", "b: ** 0", "c: 12 *"},
      {"a: ooo 3", "b: --- 0", "c: ---12"},
      {"a: *** b: c: ************ player 2, your move:"},
      {"a: *** (take up to 2)", "b:", "c: 12 (take up to 3)"},
      {"c: 12", "b: 0", "a: 3"},
      {"a: 3 c: 12", "b: 0"},
  };
  for (const Lines& lines : layouts) {
    EXPECT_EQ(readBoard(lines), (Board{3, 0, 12})) << lines.front();
  }
}

TEST(ReadBoard, IsNotMisledByOtherText) {
  const Lines others = {"player 1 took from pile a: 2",
                        "pile b: 1 taken",
                        "choose a, b or c:",
                        "a: about, b: begin",
                        "e.g: b2",
                        "it's: 5",
                        "*** nim ***",
                        "h: help q: quit"};
  for (const std::string& other : others) {
    EXPECT_EQ(readBoard({other, "a: 3", "b: 4", "c: 5"}), (Board{3, 4, 5})) << other;
    EXPECT_EQ(readBoard({"a: 3", "b: 4", "c: 5", other}), (Board{3, 4, 5})) << other;
  }
}

TEST(ReadBoard, TakesTheLastOfSeveral) {
  EXPECT_EQ(readBoard({"a: 3 b: 4 c: 5", "a: 3 b: 1"}), (Board{3, 1}));
  EXPECT_EQ(readBoard({"a: 3", "a: 2"}), Board{2});
}

TEST(ReadBoard, ShowsCheatingForWhatItIs) {
  EXPECT_EQ(readBoard({"a: -6", "b: 99999999999999999999"}), (Board{-6, 1'000'000}));
  EXPECT_EQ(readBoard({"welcome", "a: b: c:"}), Board{});
}

TEST(DrawsStars, AcceptsRowsAndStacks) {
  const Board board = {2, 0, 3};
  EXPECT_TRUE(drawsStars({"*** nim ***", "a: ** 2", "b: 0", "c: *** 3"}, board));
  EXPECT_TRUE(drawsStars({"a: 2 [*][*] b: 0 c: 3 [*][*][*]"}, board));
  EXPECT_TRUE(drawsStars({"**", "a: 2", "b: 0", "***", "c: 3"}, board));
  EXPECT_TRUE(drawsStars({"**********", "*", "* *", "* *", "a: 2 b: 0 c: 3"}, board));
}

TEST(DrawsStars, RefusesWrongPictures) {
  const Board board = {2, 0, 3};
  EXPECT_FALSE(drawsStars({"*** nim ***", "a: 2", "b: 0", "c: 3"}, board));
  EXPECT_FALSE(drawsStars({"a: ** 2", "b: * 0", "c: *** 3"}, board));
  EXPECT_FALSE(drawsStars({"a: *** 2", "b: 0", "c: ** 3"}, board));
  EXPECT_FALSE(drawsStars({"*", "* *", "* *", "* * *", "a: 2 b: 0 c: 3"}, board));
}

bool isAmongTheReadings(const Lines& lines, const Board& board) {
  return std::ranges::any_of(readDrawings(lines),
                             [&](const Drawing& it) { return isBoard(it.board, board); });
}

TEST(ReadDrawings, KeepTheBoardWhereverOtherLinesStand) {
  const Lines others = {"pick a pile a-a: 1 to 3 beans", "pick a pile a-c: 1 to 3 beans",
                        "a: 1-3, b: 1-3, c: 1-2",        "before: a: 9 b: 9 c: 9",
                        "you took from pile b: 2",       "d: draw 1 more board",
                        "the biggest is pile a: 7",      "taken so far a: 0, b: 1"};
  std::minstd_rand chance;
  for (int round = 0; round < 2000; ++round) {
    Board board;
    Lines lines;
    for (char pile = 'a'; pile <= 'a' + round % 5; ++pile) {
      board.push_back(static_cast<int>(chance() % 20) + (pile == 'a' ? 1 : 0));
      lines.push_back(std::string{pile} + ": " + std::string(board.back(), '*'));
    }
    const bool hasPileD = board.size() > 3;
    for (int added = 0; added < 3; ++added) {
      const std::string& other = others[chance() % others.size()];
      const long place = static_cast<long>(chance() % (lines.size() + 1));
      if (other[0] == 'd' && (hasPileD || place < std::ssize(lines))) continue;
      lines.insert(lines.begin() + place, other);
    }
    ASSERT_TRUE(isAmongTheReadings(lines, board)) << testing::PrintToString(lines);
    ASSERT_TRUE(drawsStars(lines, board)) << testing::PrintToString(lines);
  }
}

TEST(ReadDrawings, HaveEachNumberThatMayBeTheCount) {
  EXPECT_TRUE(isAmongTheReadings({"a: 3", "b: 4 -> 2"}, {3, 2}));
  EXPECT_TRUE(isAmongTheReadings({"a: *** (1-3)", "b: ** (1 to 2)"}, {3, 2}));
  EXPECT_FALSE(isAmongTheReadings({"a: *** 4", "b: ** 3"}, {3, 2}));
}

TEST(ReadDrawings, HaveNoPartOfALongerBoard) {
  const Lines lines = {"a: 3", "b: 4", "c: 5"};
  for (const Board& part : {Board{3}, Board{3, 4}}) {
    EXPECT_FALSE(isAmongTheReadings(lines, part));
    EXPECT_FALSE(showsEveryPile(lines, part));
  }
  EXPECT_TRUE(showsEveryPile({"a: 3", "a: 1-3", "b: 4", "b: 1-3"}, {3, 4}));
}

TEST(Prompts, GoByTheLastLineThatSpeaksOfAPlayer) {
  Prompts prompts;
  prompts.read({"player 1 took 2", "your turn, player #2", "(try players 3)", ">"}, {});
  EXPECT_EQ(prompts.asking(2, {}), "your turn, player #2");
  prompts.learn(2, {});
  prompts.read({"player 1 took 1", "your turn, player #2"}, {});
  EXPECT_EQ(prompts.asking(1, {}), "");
  EXPECT_FALSE(prompts.mayAsk(1, {}));
  prompts.read({"kit's turn", "kitchen"}, {{1, "Kit"}});
  EXPECT_EQ(prompts.asking(1, {{1, "Kit"}}), "kit's turn");
  EXPECT_EQ(readMentions("player 12:", {}).front().player, 12);
}

TEST(Prompts, GoByAnEarlierLineThatHasAlwaysBeenRight) {
  Prompts prompts;
  prompts.read({"player 1 to move", "next is player 2"}, {});
  prompts.learn(1, {});
  prompts.read({"player 2 to move", "next is player 1"}, {});
  EXPECT_EQ(prompts.asking(2, {}), "player 2 to move");
  EXPECT_EQ(prompts.asking(1, {}), "");
  prompts.read({"try again, player 2", "next is player 1"}, {});
  EXPECT_EQ(prompts.asking(2, {}), "");
  EXPECT_TRUE(prompts.mayAsk(2, {}));
}

TEST(ReadVerdicts, FindsThatPlayerTwoLoses) {
  for (const std::string line :
       {"player 2 loses", "*** player2 loses! ***", "ada king loses", "ada king (player 2) loses",
        "player 2 (cpu) loses", "player 2 took the last bean and loses",
        "player 1 left one bean, so player 2 loses the game"}) {
    const auto verdicts =
        surest(readVerdicts({"whoever takes the last bean loses", line, "player 1 wins: 0",
                             "player 2: 3 wins", "player 2 wins = 0", "| player 2 wins | 0 |",
                             "player 2 wins so far: 0", "see if player 2 wins next time"},
                            {{2, "Ada King"}}));
    ASSERT_EQ(verdicts.size(), 1) << line;
    EXPECT_EQ(verdicts[0].player, 2) << line;
    EXPECT_FALSE(verdicts[0].wins) << line;
  }
}

TEST(Screen, FindsABoardAfterAnyJumble) {
  const Lines pieces = {"a",    "b",      "z", ":",           " ",    "*",     "-",    "(",  ")",
                        "pile", "player", "1", "99999999999", "wins", "loses", "\xff", "kit"};
  std::minstd_rand chance;
  for (int round = 0; round < 2000; ++round) {
    std::string jumble;
    for (int length = round % 12; length >= 0; --length) {
      jumble += pieces[chance() % pieces.size()];
    }
    const Lines lines = {jumble, "a: ** 2", "b: * 1", "player 2 wins"};
    ASSERT_EQ(readBoard(lines), (Board{2, 1})) << jumble;
    ASSERT_TRUE(drawsStars(lines, {2, 1})) << jumble;
    ASSERT_EQ(readVerdicts(lines, {{1, "Kit"}}).back().player, 2) << jumble;
  }
}

}  // namespace
}  // namespace parlor::nim
