// Reads the board, the turn and the ending from what a game prints, as docs/nim.md describes them.
// The tests in your folder and the grader both use this. You do not need to read or change it.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace parlor::nim {

using Lines = std::vector<std::string>;    // In lower case, with single blanks.
using Board = std::vector<int>;            // The beans in piles A, B and so on.
using Names = std::map<int, std::string>;  // By player number, for those who have one.

// What tells the lines of a game's board from other text that looks like piles.
struct Look {
  std::vector<std::string> lead;  // The words before the first pile of a line.
  bool sideBySide = false;        // Several piles are on the line.

  auto operator<=>(const Look&) const = default;
};

struct Drawing {
  Board board;
  Look look;

  bool operator==(const Drawing&) const = default;
};

// Every way to read a board with beans in the lines, the likeliest last. Which one is the game's,
// only the game so far can tell.
std::vector<Drawing> readDrawings(const Lines& lines);

// The likeliest of those, or an empty board.
//
//   readBoard({"pile a: 1 bean, pile b: **"})  // {1, 2}
Board readBoard(const Lines& lines);

// Whether `shown` is `board`, but for text that looks like more, empty piles: "d: draw the rules".
bool isBoard(Board shown, const Board& board);

// Whether the piles of `board` are all there in order, whatever stands between them.
bool showsEveryPile(const Lines& lines, const Board& board);

// Whether the lines draw `board` with a star for each bean, in rows or in stacks.
bool drawsStars(const Lines& lines, const Board& board);

// A player that a line speaks of.
struct Mention {
  int player = 0;
  bool byName = false;  // Rather than as "player 2".
  size_t begin = 0;     // Where in the line.
  size_t end = 0;
};

// The players that a line speaks of, from left to right.
std::vector<Mention> readMentions(const std::string& line, const Names& names);

bool speaksOfOnePlayer(const std::string& line, const Names& names);

// Follows whom a game asks. The last line that speaks of a player says so. An earlier line will do
// too, if its kind of line has named the player to move, and only that one, every time so far.
class Prompts {
 public:
  // A reply that speaks of no player changes nothing.
  void read(const Lines& reply, const Names& names);

  // The line that asks this player, or "".
  std::string asking(int player, const Names& names) const;
  bool lastLineAsks(int player, const Names& names) const;

  // Whether some line names this player, while the last is not known to be the question.
  bool mayAsk(int player, const Names& names) const;

  // Notes that this player is the one to move.
  void learn(int player, const Names& names);

 private:
  // For how many different players this kind of line has been right; 0 if it was ever wrong.
  size_t timesRight(const std::string& line, const Names& names) const;

  Lines lines_;                           // Those of the last reply that speak of a player.
  std::map<Lines, std::set<int>> right_;  // By wording, the players to move that it has named.
  std::set<Lines> wrong_;                 // The wordings that have named only others.
};

enum class Sureness {
  kPlain,     // "player 2 wins"
  kWordy,     // "player 2 took the last bean and loses"
  kNumbered,  // "player 2 wins 3 to 1", which may be a tally.
  kRemote,    // "see if player 2 wins", and player 2 in "player 2 beats player 1 and wins"
};

// "Player 2 wins" or "Ada King loses".
struct Verdict {
  int player = 0;
  bool wins = false;
  std::string line;
  Sureness sureness = Sureness::kPlain;
};

// Every way to read a verdict in the lines.
std::vector<Verdict> readVerdicts(const Lines& lines, const Names& names);

// Those than which none is surer.
std::vector<Verdict> surest(std::vector<Verdict> verdicts);

}  // namespace parlor::nim
