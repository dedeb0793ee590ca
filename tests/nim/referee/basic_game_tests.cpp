// A game that can be played, on whatever board it starts with.
#include <algorithm>

#include "tests/nim/referee/habits.h"

namespace parlor::nim {
namespace {

void takeOneFromEachPile() {
  Match match = startWith(Demands{.turns = false});
  for (int pile = 0; pile < std::ssize(match.position.board); ++pile) match.take({pile, 1});
}

TEST(basic_game, TakesTheBeansThatAreAskedFor) {
  build(recipeFor("nim"));
  if (!passes([] { startWith(Demands{.turns = false}).take(); })) {
    flagForReview("It compiles, but the grader could not play a single move.");
  } else if (!passes(takeOneFromEachPile)) {
    flagForReview("A move on one of its piles goes wrong, which may cost several tasks.");
  }
  Match match = startWith(Demands{.turns = false});
  const Board board = match.position.board;
  emptyEachPile(match);
  // Whether exactly 3 may be taken belongs to legal_moves.
  for (int pile = 0; pile < std::ssize(board); ++pile)
    startWith(Demands{.turns = false}).take({pile, std::min(2, board[pile])});
}

TEST(basic_game, AsksThePlayersInTurn) {
  Match match = startWith(Demands{});
  match.expectTurn("Before you wait for a move, say who moves next. The first player is Player 1.");
  for (int moves = 0; moves < 4 && beansOn(match.position.board) > 1; ++moves) match.take();
}

TEST(basic_game, EndsNamingAPlayer) {
  const Demands demands = {.turns = habits().demands.turns};
  startWith(demands).finish();
  Match match = startWith(demands);
  emptyEachPile(match);
  match.finish();
}

}  // namespace
}  // namespace parlor::nim
