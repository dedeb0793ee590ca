#include "starter/nim/referee/refusals.h"

namespace nim {

void refusesNoSuchPile(Match& match) {
  match.take();
  for (const std::string& pile : {pileName(std::ssize(match.position.board)), std::string("Z")}) {
    match.refuse(pile + "1", "There is no pile " + pile);
    match.take();
  }
}

void refusesZero(Match& match) {
  match.take();
  match.refuse(moveName({match.biggestPile(), 0}), "A move takes at least one bean");
  match.take();
}

void refusesNegative(Match& match) {
  match.take();
  match.refuse(moveName({match.biggestPile(), -1}), "A move cannot put beans back");
  match.take();
}

void keepsToTheLimit(Match& match) {
  const int pile = match.biggestPile();
  const int other = (pile + 1) % static_cast<int>(match.position.board.size());
  match.take({other, 1});
  if (match.position.board[pile] > kStandardLimit) {
    match.refuse(moveName({pile, kStandardLimit + 1}), "A move takes at most 3 beans");
  }
  match.refuse(moveName({pile, 12}), "A move takes at most 3 beans");
  match.take({pile, std::min(kStandardLimit, match.position.board[pile])});
}

void refusesAboveThePile(Match& match) {
  const Board& board = match.position.board;
  const int pile = match.biggestPile();
  while (board[pile] > 1) {
    match.take({pile, 1});
  }
  match.refuse(moveName({pile, 2}), parlor::cat("Pile ", pileName(pile), " has only one bean"));
  match.take({pile, 1});
  if (beansOn(board) > 0) {
    match.refuse(moveName({pile, 1}), parlor::cat("Pile ", pileName(pile), " is empty"));
    match.take();
  }
}

}  // namespace nim
