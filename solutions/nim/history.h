// Earlier positions, kept so that moves can be taken back.
#pragma once

#include <memory>

#include "game.h"

// A stack of games. It is a linked list, to show how unique_ptr looks after allocated memory:
// each entry owns the one below it, and none is ever deleted by hand.
class History {
 public:
  // Puts a copy of `game` on top.
  void push(const Game& game);

  // Removes the game on top and returns it. Throws a Refusal if there is none.
  Game pop();

  // Forgets every game.
  void clear();

 private:
  struct Entry {
    Game game;
    std::unique_ptr<Entry> below;
  };

  std::unique_ptr<Entry> top_;
};
