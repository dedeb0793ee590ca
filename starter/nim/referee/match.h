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

#include "starter/nim/referee/screen.h"
#include "tools/suite/suite.h"

namespace nim {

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
  using Launch = std::function<parlor::Dialogue()>;

  // Starts the program and presses Enter until the game begins. Fails if it shows no board.
  explicit Match(const Launch& launch, Demands demands = {});

  // What should be so. A test may change it, to say what loading a file should bring about.
  Position position;
  parlor::Dialogue dialogue;
  std::string preface;  // Put before a failure's replay, to say which run of several this is.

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

  // Types a line after which `position` should hold. The board is checked if it is shown.
  void command(const std::string& line, const std::string& hint);

  // Plays on to see that the limits, the players, their names and the win rule are as they were
  // set.
  void checkSettings();

  // Plays to the end, and gives whether the game says that taking the last bean won.
  bool finish();

  // Each fails unless the last reply shows that much of `position`.
  void expectBoard(const std::string& hint) const;
  void expectTurn(const std::string& hint) const;

  // As Dialogue::fail, with a reminder of the settings.
  [[noreturn]] void fail(const std::string& expected, const std::string& hint) const;

 private:
  // How to get from the start of the program to the game.
  struct Opening {
    int enters = 0;
    size_t boardsBack = 0;  // So many of the last boards shown by then are only examples.
  };

  Match(parlor::Dialogue started, Opening opening, Demands demands);
  static Opening findOpening(const Launch& launch);

  Board shownBoard() const;
  parlor::Failure failure(const std::string& expected, const std::string& hint) const;

  bool asks(int player) const;
  void followTurn();
  void expectSameBoard(const std::string& hint) const;
  void expectMoveMade(Move move, const std::string& line, const Board& before) const;
  void checkLimits();
  void expectNoMoreMoves() const;

  Demands demands_;
  std::vector<Board> examples_;  // The other boards of the opening.
  Lines settings_;
  std::string prompt_;  // The last line so far that spoke of a player.
  Lines usualLines_;    // The reply to the last move, which holds no message.
  Lines movePrompts_;   // Those that followed a move.
};

}  // namespace nim
