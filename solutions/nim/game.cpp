// Which moves are legal, and what they do.
#include "game.h"

Fault findFault(const Game& game, Move move) {
  if (move.pile < 0 || move.pile >= std::ssize(game.piles)) {
    return Fault::kNoSuchPile;
  }
  const int available = game.piles[move.pile];
  if (move.beans > available) {
    return Fault::kMoreThanThePile;
  }
  if (move.beans > game.rules.maxTake) {
    return Fault::kAboveTheLimit;
  }
  const bool takesWholePile = available > 0 && move.beans == available;
  if (move.beans < game.rules.minTake && !takesWholePile) {
    return Fault::kBelowTheLimit;
  }
  return Fault::kNone;
}

std::vector<Move> legalMoves(const Game& game) {
  std::vector<Move> moves;
  for (int pile = 0; pile < std::ssize(game.piles); ++pile) {
    for (int beans = 1; beans <= game.piles[pile]; ++beans) {
      if (findFault(game, {pile, beans}) == Fault::kNone) {
        moves.push_back({pile, beans});
      }
    }
  }
  return moves;
}

Game afterMove(Game game, Move move) {
  game.piles[move.pile] -= move.beans;
  game.turn = (game.turn + 1) % static_cast<int>(game.rules.players.size());
  return game;
}

bool isOver(const Game& game) { return legalMoves(game).empty(); }

int previousPlayer(const Game& game) {
  const int players = static_cast<int>(game.rules.players.size());
  return (game.turn + players - 1) % players;
}
