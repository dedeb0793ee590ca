// The visible tests: a goal or two for each feature. The first word of a test is its task in
// docs/nim.md. The grader uses the same referee, with more cases.
#include "starter/nim/referee/match.h"
#include "tools/dialogue/visible.h"

namespace nim {
namespace {

// Starts your game in a folder that holds `files`.
Match start(const parlor::Files& files = {}) {
  return Match([&] { return parlor::play({.files = files}); });
}

// Types a setting and plays on to see that it holds.
void trySetting(const std::string& setting) {
  Match match = start();
  match.take();
  match.set(setting);
  match.checkSettings();
}

// Types a good setting, and then one that must be refused.
void tryBadSetting(const std::string& good, const std::string& bad) {
  Match match = start();
  match.set(good);
  match.checkSettings();
  match.refuse(bad, "That is a bad value");
  match.take();
}

// Types a line that must be refused, between two good moves.
void tryBadLine(const std::string& line, const std::string& why) {
  Match match = start();
  match.take({0, 1});
  match.refuse(line, why);
  match.take();
}

TEST(basic_game, PlaysToTheEndAndNamesAPlayer) { start().finish(); }

TEST(standard_game, StartsWithThreeFourAndFive) {
  Match match = start();
  match.position.board = {3, 4, 5};
  match.expectBoard("The standard game has three piles.");
}

TEST(standard_game, TheLastBeanLoses) {
  Match match = start();
  match.position.lastBeanWins = false;
  match.checkSettings();
}

TEST(legal_moves, RefusesAPileThatIsNotThere) { tryBadLine("Z1", "There is no pile Z"); }

TEST(legal_moves, RefusesATakeOfNothing) { tryBadLine("A0", "A move takes at least one bean"); }

TEST(legal_moves, RefusesATakeOfFour) { tryBadLine("B4", "A move takes at most 3 beans"); }

TEST(legal_moves, RefusesMoreThanThePileHolds) {
  Match match = start();
  while (match.position.board[0] > 1) {
    match.take({0, 1});
  }
  match.refuse("A2", "Pile A has only one bean");
  match.take({0, 1});
}

TEST(bad_input, AsksAgainAfterAWord) { tryBadLine("banana", "That is not a move"); }

TEST(bad_input, AsksAgainAfterAHugeNumber) {
  tryBadLine("A99999999999999999999", "That is far too many");
}

TEST(bad_input, EndsAtTheEndOfInput) {
  Match match = start();
  match.dialogue.endInput();
  if (match.dialogue.waiting() || match.dialogue.brokeDown()) {
    match.dialogue.fail("the program to end", "Does your loop notice when reading fails?");
  }
}

TEST(flexible_input, TakesALowerCaseLetter) { start().take({0, 2}, "a2"); }

TEST(flexible_input, TakesASpaceInTheMove) {
  Match match = start();
  match.take({0, 1}, "a1");
  match.take({0, 1}, "A 1");
}

TEST(flexible_input, TakesTheNumberFirst) { start().take({0, 2}, "2A"); }

TEST(players, ThreePlayersTakeTurns) { trySetting("players 3"); }

TEST(players, RefusesNoPlayers) { tryBadSetting("players 3", "players 0"); }

TEST(names, AsksAPlayerByTheirWholeName) { trySetting("name 1 Ada King"); }

TEST(piles, LaysOutFivePiles) { trySetting("piles 5"); }

TEST(piles, RefusesNoPiles) { tryBadSetting("piles 5", "piles 0"); }

TEST(beans, ChangesOnePile) { trySetting("beans A 9"); }

TEST(take_limits, KeepsToNewLimits) { trySetting("take 2 4"); }

TEST(take_limits, LetsASmallPileBeTakenWhole) {
  Match match = start();
  match.set("take 2 4");
  match.checkSettings();
  match.finish();
}

TEST(win_rule, TheLastBeanWinsOrLosesAsSet) {
  trySetting("rule normal");
  trySetting("rule misere");
}

// Any setting will do at grading. If you have not written "piles", put in one that you have.
TEST(saved_rules, BringsBackThePilesInALaterRun) {
  Match first = start();
  first.set("piles 5");
  first.command("saverules mine.rules", "Saving changes nothing.");

  Match later = start(first.dialogue.files());
  later.position = first.position;
  later.command("loadrules mine.rules", "Loading rules starts a game under them.");
  later.take();
}

TEST(saved_game, CarriesOnInALaterRun) {
  Match first = start();
  first.take();
  first.command("save mine.game", "Saving changes nothing.");

  Match later = start(first.dialogue.files());
  later.position = first.position;
  later.command("load mine.game", "Loading brings back the board and the turn.");
  later.refuse("load missing.game", "There is no such file");
  later.take();
}

TEST(picture, DrawsAStarForEachBean) {
  Match match = start();
  match.take();
  if (!drawsStars(match.dialogue.lines(), match.position.board)) {
    match.dialogue.fail("one * for each bean of " + describe(match.position.board));
  }
}

// Written for the standard game, in which C1 is a mistake that only these replies punish.
TEST(computer, PunishesAMistake) {
  Match match = start();
  match.set("computer 2");
  match.dialogue.type("C1");
  const Board board = readBoard(match.dialogue.lines());
  if (board != Board{1, 4, 4} && board != Board{3, 3, 4} && board != Board{3, 4, 3}) {
    match.dialogue.fail("the computer to answer A2, B1 or C1, and the board to be shown",
                        "Those are the winning moves on 3, 4, 4 in the standard game.");
  }
}

}  // namespace
}  // namespace nim
