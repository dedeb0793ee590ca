// The part of Match that holds what the game shows against what it should. A reply may be read in
// several ways. One that fits will do, since a game that has gone wrong cannot keep on fitting.
#include <algorithm>

#include "tests/nim/referee/match.h"

namespace parlor::nim {

// The board that is due, if it is there. Or else another that looks like the game's own.
Board Match::boardIn(const Lines& reply) const {
  Board other;
  for (const Drawing& drawing : readDrawings(reply)) {
    if (isBoard(drawing.board, position.board)) return drawing.board;
    if (drawing.look == drawn_.look && !asides_.contains(drawing.board)) other = drawing.board;
  }
  return other;
}

// As boardIn() of the last reply, and learns from it what the game's board looks like.
Board Match::followBoard() {
  const Lines reply = dialogue.lines();
  std::vector<Drawing> due;
  std::set<Board> others;
  for (const Drawing& drawing : readDrawings(reply)) {
    if (isBoard(drawing.board, position.board)) {
      due.push_back(drawing);
    } else {
      others.insert(drawing.board);
    }
  }
  if (due.empty()) return boardIn(reply);
  if (std::ranges::count(due, drawn_.look, &Drawing::look) == 0) drawn_.look = due.back().look;
  drawn_.board = position.board;
  asides_.merge(others);
  return position.board;
}

std::vector<Board> Match::boardsShown() const {
  std::vector<Board> boards;
  for (const bool alike : {false, true}) {
    for (const Drawing& drawing : readDrawings(dialogue.lines())) {
      if ((drawing.look == drawn_.look) == alike && (alike || dialogue.waiting()))
        boards.push_back(drawing.board);
    }
  }
  return boards;
}

void Match::expectBoard(const std::string& hint) const {
  expectBoard(boardIn(dialogue.lines()), hint);
}

void Match::expectBoard(const Board& shown, const std::string& hint) const {
  if (!isBoard(shown, position.board)) {
    // Pieces of other text say nothing against a whole board that looks like the game's own.
    const bool isWhole = shown.size() == position.board.size();
    failUnless(!isWhole && showsEveryPile(dialogue.lines(), position.board),
               wrongBoard(shown, hint));
  }
  if (!dialogue.waiting())
    fail("a question for the next move", "There are still beans on the board.");
}

Failure Match::wrongBoard(const Board& shown, const std::string& hint) const {
  const Board read = shown.empty() ? readBoard(dialogue.lines()) : shown;
  return failure(cat("the board ", describe(position.board),
                     read.empty() ? ", but we saw no board" : ", but we read " + describe(read)),
                 hint);
}

// The board need not be shown again, and a message may look like a part of it.
void Match::expectSameBoard(const Board& shown, const std::string& hint) {
  if (!dialogue.waiting()) fail("the game to continue", hint);
  if (shown.size() < std::max<size_t>(position.board.size(), 2)) return;
  if (isBoard(shown, position.board)) return;
  if (drawn_.board != position.board || beansOn(position.board) == smallMove().beans)
    return expectBoard(shown, hint);
  // It may be an example. If so, the next move shows the right board.
  const Failure wrong = wrongBoard(shown, hint);
  const Move move = smallMove();
  dialogue.type(moveName(move));
  position.board[move.pile] -= move.beans;
  failUnless(isBoard(boardIn(dialogue.lines()), position.board), wrong);
}

void Match::followTurn() {
  const Lines reply = dialogue.lines();
  prompts_.read(reply, position.names);
  printed_.insert(reply.begin(), reply.end());
}

void Match::expectTurn(const std::string& hint) {
  if (asks(position.turn)) return prompts_.learn(position.turn, position.names);
  if (!demands_.turns) blameBasicGame();
  failUnless(prompts_.mayAsk(position.turn, position.names),
             failure(cat("\"", playerName(position, position.turn),
                         "\" in the last line that names a player"),
                     hint));
}

std::vector<Verdict> Match::verdicts(const Names& names) const {
  Lines fresh = dialogue.lines();
  std::erase_if(fresh, [&](const std::string& line) { return printed_.contains(line); });
  return readVerdicts(fresh, names);
}

// The program may end, offer another game or begin one, but not carry on with this one.
void Match::expectNoMoreMoves() const {
  if (!dialogue.waiting() || !readBoard(dialogue.lines()).empty()) return;
  Prompts last;
  last.read(dialogue.lines(), position.names);
  for (int player = 1; player <= position.players; ++player) {
    const std::string line = last.asking(player, position.names);
    if (line.empty() || !last.lastLineAsks(player, position.names)) continue;
    if (!contains(movePrompts_, line)) continue;
    failUnless(!speaksOfOnePlayer(line, position.names),
               failure("the game to stop asking for moves", "There are no beans left."));
  }
}

void Match::failUnless(bool inDoubt, const Failure& failure) const {
  if (inDoubt && !isTrial_ && !dialogue.brokeDown()) cannotJudge(failure);
  throw Failure(failure);
}

}  // namespace parlor::nim
