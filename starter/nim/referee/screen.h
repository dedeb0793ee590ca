// Reads the board, the turn and the ending from what a game prints, as docs/nim.md describes them.
// The tests in your folder and the grader both use this. You do not need to read or change it.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace nim {

using Lines = std::vector<std::string>;    // In lower case, with single blanks.
using Board = std::vector<int>;            // The beans in piles A, B and so on.
using Names = std::map<int, std::string>;  // By player number, for those who have one.

// The last board in the lines that has any beans, or an empty one. Text that looks like one more
// pile ("d: display the rules") may add piles of 0 at the end.
//
//   readBoard({"pile a: 1 bean, pile b: **"})  // {1, 2}
Board readBoard(const Lines& lines);

// Every board in the lines, of which that is the last.
std::vector<Board> readBoards(const Lines& lines);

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

// The last line that speaks of a player, or "".
std::string readPrompt(const Lines& lines, const Names& names);

// "Player 2 wins" or "Ada King loses".
struct Verdict {
  int player = 0;
  bool wins = false;
  std::string line;
};

// Every verdict in the lines. One with words in between ("player 2 took the last bean and loses")
// counts only if there is no plainer one, and one before a number ("player 2 wins 3 to 1") only if
// there is no other.
std::vector<Verdict> readVerdicts(const Lines& lines, const Names& names);

}  // namespace nim
