// A referee that plays a game of Nim against your program and keeps its own copy of the position.
// `check` and grading both use this. You do not need to change it.
//
//   Match match(launch);
//   match.set("players 3");   // The board starts again and player 1 is asked.
//   match.take({0, 2});       // Types A2: pile A shrinks and player 2 is asked.
//   match.refuse("A9", "A9 is too many");
//
// A step that goes wrong throws a Failure that replays the exchange.
#pragma once

#include <functional>
#include <optional>

#include "tests/nim/referee/screen.h"
#include "tools/suite/suite.h"

namespace parlor::nim {

inline constexpr int kStandardLimit = 3;

struct Move {
  int pile = 0;  // 0 is pile A.
  int beans = 1;
};

std::string pileName(int pile);            // "B"
std::string moveName(Move move);           // "B2"
std::string describe(const Board& board);  // "A: 3, B: 4"
int beansOn(const Board& board);

// Where the game should stand. Settings that were never typed are empty, and are not checked.
struct Position {
  Board start;
  Board board;
  int turn = 1;
  int players = 2;
  Names names;
  int minTake = 1;
  std::optional<int> maxTake;
  std::optional<bool> lastBeanWins;
};

std::string playerName(const Position& position, int player);  // "Player 2", or their name.

// What the referee insists on. The grader turns one off once the fault has cost its own task.
struct Demands {
  bool turns = true;                // The players are asked in order.
  bool messageOnRefusal = true;     // A refused line gets a message.
  bool samePlayerOnRefusal = true;  // And the turn does not pass.
  bool exactMinimum = true;         // One bean fewer than the minimum is refused.
  bool exactMaximum = true;         // The maximum is accepted, and one more is refused.
  bool smallPiles = true;           // A pile below the minimum can be taken whole.
  bool ending = true;               // It says who has won.
  bool severalBeans = true;         // A move may take more than one.
  bool emptyPiles = true;           // Play goes on once a pile is empty.
};

// Ends a test that a fault of `basic_game` keeps from showing anything.
[[noreturn]] void blameBasicGame();

class Match {
 public:
  using Launch = std::function<Dialogue()>;

  // Starts the program and presses Enter until the game begins. Fails if it shows no board.
  explicit Match(const Launch& launch, Demands demands = {});

  // What should be so. A test may change it, to say what loading a file should bring about.
  Position position;
  Dialogue dialogue;
  std::string preface;  // Put before a failure's replay, to say which run of several this is.

  Strings saves;  // In words: each that this run or an earlier one made in its folder.
  int run = 1;    // Of those in that folder.

  std::string doubt;  // If a command may not have worked, this takes the place of later hints.

  const Lines& settings() const { return settings_; }  // Those typed so far, in quotes.

  // The smallest legal move on the biggest pile.
  Move smallMove() const;
  int biggestPile() const;

  // Types a legal move, spelled `typed` if that is given, and checks the board and the turn.
  void take(Move move, const std::string& typed = "");
  void take() { take(smallMove()); }

  // Types a line that must be refused, because `why`. A change that the program does not show is
  // found by the next move.
  void refuse(const std::string& line, const std::string& why);

  // Types a setting with good values, and works out the position that follows.
  void set(const std::string& setting);

  // Types a line after which `position` should hold. Checks and returns the board, if one is shown.
  Board command(const std::string& line, const std::string& hint);

  // Plays on to see that the limits, the players, their names and the win rule are as they were
  // set.
  void checkSettings();

  // Plays to the end, and gives whether the game says that taking the last bean won.
  bool finish();

  // Each fails unless the last reply shows that much of `position`.
  void expectBoard(const std::string& hint) const;
  void expectTurn(const std::string& hint);

  // For a test that types on `dialogue` itself: notes whom the last reply asks.
  void followTurn();

  // The line that asks the player to move, or "".
  std::string prompt() const { return prompts_.asking(position.turn, position.names); }

  // The boards of the last reply. Last come those that look as the game's has so far, and once the
  // program has ended they are the only ones.
  std::vector<Board> boardsShown() const;

  // The verdicts of the last reply, but for lines that were printed during the game too.
  std::vector<Verdict> verdicts(const Names& names) const;

  // As Dialogue::fail, with a reminder of the settings.
  [[noreturn]] void fail(const std::string& expected, const std::string& hint) const;
  Failure failure(const std::string& expected, const std::string& hint) const;

  // Throws the failure. But in doubt, when what was expected is on the screen too, asks a person.
  [[noreturn]] void failUnless(bool inDoubt, const Failure& failure) const;

 private:
  // How to get from the start of the program to the game.
  struct Opening {
    int enters = 0;
    size_t boardsBack = 0;       // So many of the last boards shown by then are only examples.
    bool lastLineStarts = true;  // Or else player 1 does, if any line says so.
    std::optional<Look> look;    // Of the board that follows a move.
    bool isTrial = false;        // Its failures only rule this opening out.
  };

  Match(Dialogue started, Opening opening, Demands demands);
  static Opening findOpening(const Launch& launch);

  static Opening withFirstPlayer(const Launch& launch, Opening opening);

  Board boardIn(const Lines& reply) const;
  Board followBoard();
  void expectBoard(const Board& shown, const std::string& hint) const;
  Failure wrongBoard(const Board& shown, const std::string& hint) const;

  bool asks(int player) const { return !prompts_.asking(player, position.names).empty(); }
  void expectSameBoard(const Board& shown, const std::string& hint);
  void expectMoveMade(Move move, const std::string& line, const Board& before,
                      const Board& shown) const;
  void checkLimits();
  void expectNoMoreMoves() const;

  Demands demands_;
  bool isTrial_ = false;
  size_t openingBoards_ = 0;  // How many the opening showed.
  Drawing drawn_;             // The game's board, as last shown.
  std::set<Board> asides_;    // What else could be read as a board, where that was shown.
  Prompts prompts_;
  std::set<std::string> printed_;  // Each line so far, while there were beans.
  Lines settings_;
  Lines usualLines_;   // The reply to the last move, which holds no message.
  Lines movePrompts_;  // Those that followed a move.
};

}  // namespace parlor::nim
