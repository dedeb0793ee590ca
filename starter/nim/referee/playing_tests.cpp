// The tasks that need no setting: the game itself, what it refuses, and how it looks.
#include <algorithm>

#include "starter/nim/referee/trials.h"

namespace nim {
namespace {

// For `legal_moves`, the task that pays for refusals without a message or a second chance.
Match startStrictly() { return startWith(Demands{.turns = habits().demands.turns}); }

// Empties the piles one after another, a bean at a time, and looks at every board but the last.
void emptyEachPile(Match& match, const std::function<void()>& look = [] {}) {
  const Board& board = match.position.board;
  for (int pile = 0; pile < std::ssize(board); ++pile) {
    while (board[pile] > 0 && beansOn(board) > 1) {
      match.take({pile, 1});
      look();
    }
  }
}

TEST(basic_game, TakesTheBeansThatAreAskedFor) {
  parlor::build(parlor::recipeFor("nim"));
  if (!passes([] { startWith(Demands{.turns = false}).take(); })) {
    parlor::flagForReview("It compiles, but the grader could not play a single move.");
  }
  Match match = startWith(Demands{.turns = false});
  const Board board = match.position.board;
  emptyEachPile(match);
  // Whether exactly 3 may be taken belongs to legal_moves.
  for (int pile = 0; pile < std::ssize(board); ++pile) {
    startWith(Demands{.turns = false}).take({pile, std::min(2, board[pile])});
  }
}

TEST(basic_game, AsksThePlayersInTurn) {
  Match match = startWith(Demands{});
  match.expectTurn("Say whose turn it is before you wait for a move.");
  for (int moves = 0; moves < 4 && beansOn(match.position.board) > 1; ++moves) {
    match.take();
  }
}

TEST(basic_game, EndsNamingAPlayer) {
  startWith(Demands{.turns = false}).finish();
  Match match = startWith(Demands{.turns = false});
  emptyEachPile(match);
  match.finish();
}

TEST(standard_game, StartsWithThreeFourAndFiveAndPlayerOne) {
  Match match = start();
  match.position.board = {3, 4, 5};
  match.position.turn = 1;
  if (match.position.start != match.position.board) {
    match.dialogue.fail("the board A: 3, B: 4, C: 5, but read " + describe(match.position.start));
  }
  match.checkSettings();
}

TEST(standard_game, WhoeverTakesTheLastBeanLoses) {
  parlor::dependOn(habits().demands.ending, "an ending that names a player, as basic_game asks");
  for (const int first : {1, 2}) {
    Match match = start();
    match.take({match.biggestPile(), first});
    match.position.lastBeanWins = false;
    match.checkSettings();
  }
}

TEST(legal_moves, RefusesAPileThatIsNotThere) {
  Match match = startStrictly();
  refusesNoSuchPile(match);
}

TEST(legal_moves, RefusesATakeOfZero) {
  Match match = startStrictly();
  refusesZero(match);
}

TEST(legal_moves, RefusesANegativeTake) {
  Match match = startStrictly();
  if (habits().refusesWords) {
    refusesNegative(match);
    return;
  }
  // To this program "A-1" may be one more word, which costs bad_input. It just must not be played.
  match.take();
  const Move negative = {match.biggestPile(), -1};
  match.dialogue.type(moveName(negative));
  Board cheated = match.position.board;
  ++cheated[negative.pile];
  if (readBoard(match.dialogue.lines()) == cheated) {
    match.dialogue.fail("that to be refused", "A move cannot put beans back.");
  }
}

TEST(legal_moves, AllowsThreeButNoMore) {
  Match match = startStrictly();
  keepsToTheLimit(match);
}

TEST(legal_moves, RefusesMoreThanThePileHolds) {
  Match match = startStrictly();
  refusesAboveThePile(match);
}

// Types each line between two good moves.
void expectRefused(const Strings& lines, const std::string& why) {
  for (const std::string& line : lines) {
    Match match = start();
    match.take();
    match.refuse(line, why);
    match.take();
  }
}

// For lines that a program may fairly accept, or take as the first half of something.
void expectSurvived(const Strings& lines) {
  for (const std::string& line : lines) {
    Match match = start();
    match.take();
    match.dialogue.type(line);
    if (!match.dialogue.waiting()) {
      match.dialogue.fail("the game to go on", "No line that is typed may bring the game down.");
    }
  }
}

TEST(bad_input, AsksAgainAfterWords) {
  expectRefused({"banana", "two from the middle", "?!", "%s%s%s%n", "\u00c4pfel"},
                "That is not a move");
  if (habits().checksPiles) {
    expectRefused({"@1", "[1"}, "That is not a pile");
  }
}

TEST(bad_input, CarriesOnAfterAnEmptyLine) {
  Match match = start();
  match.take();
  match.refuse("", "An empty line is not a move");
  match.refuse("", "An empty line is not a move");
  match.take();
  expectSurvived({"   "});
}

TEST(bad_input, AsksAgainAfterAVeryLongLine) {
  expectRefused({std::string(3000, 'z')}, "That is not a move");
}

TEST(bad_input, AsksAgainAfterAHugeNumber) {
  // The second is 1 once it has been squeezed into 32 bits.
  const Strings huge = {"A99999999999999999999", "A4294967297", "A" + std::string(400, '9')};
  if (habits().checksCounts) {
    expectRefused(huge, "That is far too many");
  } else if (passes([] { expectSurvived({"A99", "A-1"}); })) {
    expectSurvived(huge);
  }
}

TEST(bad_input, SurvivesHalfFinishedLines) {
  expectSurvived({"A", "2", "save", "load", "saverules", "loadrules"});
  for (const Feature& feature : features()) {
    // A setting that takes any value at all has already lost its own task.
    if (passes([&] { refusesBadValues(feature); })) {
      expectSurvived(feature.nonsense);
    }
  }
}

TEST(bad_input, EndsAtTheEndOfInput) {
  Match match = start();
  match.take();
  parlor::Dialogue opening = parlor::play("nim");
  for (parlor::Dialogue* game : {&match.dialogue, &opening}) {
    game->endInput();
    if (game->waiting() || game->brokeDown()) {
      game->fail("the program to end", "Does your loop notice when reading fails?");
    }
  }
}

// Plays each pile with a move spelled by `spell` from its letter and count.
void expectUnderstood(const std::function<std::string(std::string, int)>& spell) {
  const Board& board = habits().board;
  const int most = habits().demands.exactMaximum ? kStandardLimit : 2;
  for (int pile = 0; pile < std::ssize(board); ++pile) {
    Match match = start();
    const Move move = {pile, std::min(most - pile % most, board[pile])};
    match.take(move, spell(pileName(pile), move.beans));
    match.take();
  }
}

TEST(flexible_input, TakesALowerCaseLetter) {
  expectUnderstood([](auto letter, int count) { return cat(parlor::lowerCase(letter), count); });
}

TEST(flexible_input, TakesASpaceInTheMove) {
  expectUnderstood([](auto letter, int count) { return cat(letter, " ", count); });
}

TEST(flexible_input, TakesTheNumberFirst) {
  expectUnderstood([](auto letter, int count) { return cat(count, letter); });
}

void expectPicturesThroughout(Match match) {
  emptyEachPile(match, [&] {
    if (!drawsStars(match.dialogue.lines(), match.position.board)) {
      match.dialogue.fail("one * for each bean of " + describe(match.position.board),
                          "Draw them in a row for each pile, or in stacks above the pile lines.");
    }
  });
}

TEST(picture, DrawsAStarForEachBean) {
  expectPicturesThroughout(start());
  for (const std::string bigger : {"beans A 20", "piles 9"}) {
    if (works({bigger})) {
      Match match = start({bigger});
      // Whether the far piles can be played belongs to `piles`.
      if (passes([&] { emptyEachPile(match); })) {
        expectPicturesThroughout(start({bigger}));
      }
    }
  }
}

}  // namespace
}  // namespace nim
