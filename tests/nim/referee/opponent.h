// Plays against the student's computer player. It takes the other seats, steers towards positions
// that the computer has not yet been shown, and judges each reply by the board that follows it.
#pragma once

#include <random>
#include <set>

#include "tests/nim/referee/settings.h"

namespace parlor::nim {

// Whether the player to move loses against perfect play, with two players who take 1 to `limit`.
using IsLost = std::function<bool(const Board& board, int limit, bool lastBeanWins)>;

// The move that turns one board into the other, if there is one.
std::optional<Move> moveBetween(const Board& before, Board after);

// The move that leads to a board of the last reply, if one does.
std::optional<Move> moveShown(const Match& match, const Board& before);

// Ends the test as not judged, unless people can play a whole game under these settings.
void dependOnAGameWith(const Strings& settings);

// Games under one list of settings.
class Opponent {
 public:
  // Without `isLost`, any legal move will do. `limit` is the most that a move takes unless a
  // setting says otherwise.
  explicit Opponent(Strings settings, IsLost isLost = {}, int limit = kStandardLimit);

  // Plays one game with the computer in `seat`, and gives whether it met a new position.
  bool play(int seat, int seed, const Strings& laterSettings = {});

  // Plays in both seats, until games stop meeting new positions or `most` have been played.
  void playGames(int most);

 private:
  bool canWin(const Position& position, const Board& board) const;
  void move(Match& match);
  void judgeReply(Match& match);
  void judgeEnding(const Match& match, int seat) const;

  Strings settings_;
  IsLost isLost_;
  int limit_;
  bool lastBeanWins_ = false;
  std::set<Board> seen_;
  std::minstd_rand chance_;
};

}  // namespace parlor::nim
