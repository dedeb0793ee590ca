// The rules of Nim. Nothing here reads or prints.
#pragma once

#include <string>
#include <vector>

// Somebody at the table.
struct Player {
  std::string name;  // Empty until the player is given one.
  bool isComputer = false;

  bool operator==(const Player&) const = default;
};

// What happens to whoever takes the last bean.
enum class WinRule { kLastBeanLoses, kLastBeanWins };

// Everything that a setting can change. Rules{} is the standard game.
struct Rules {
  std::vector<Player> players = {Player{}, Player{}};
  std::vector<int> startingPiles = {3, 4, 5};
  int minTake = 1;
  int maxTake = 3;
  WinRule winRule = WinRule::kLastBeanLoses;

  bool operator==(const Rules&) const = default;
};

// Taking `beans` beans from a pile. Piles, like players, are counted from 0.
struct Move {
  int pile = 0;
  int beans = 0;

  bool operator==(const Move&) const = default;
};

// Why a move is illegal.
enum class Fault { kNone, kNoSuchPile, kMoreThanThePile, kAboveTheLimit, kBelowTheLimit };

// A game at one moment. It is a plain value, so a copy is a snapshot.
struct Game {
  Rules rules;
  std::vector<int> piles = rules.startingPiles;
  int turn = 0;

  bool operator==(const Game&) const = default;
};

// The first rule that `move` breaks, or Fault::kNone. A pile that holds fewer beans than the
// minimum may be taken, but only whole.
Fault findFault(const Game& game, Move move);

// Every legal move, by pile and then by size. There are none only when the game is over.
std::vector<Move> legalMoves(const Game& game);

// The game once the player to move has made `move`, which must be legal.
Game afterMove(Game game, Move move);

// Whether every pile is empty.
bool isOver(const Game& game);

// The player before the one to move: in a finished game, the one who took the last bean.
int previousPlayer(const Game& game);
