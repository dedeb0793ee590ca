// The linked list behind "undo".
#include "history.h"

#include <utility>

#include "refusal.h"

void History::push(const Game& game) {
  top_ = std::make_unique<Entry>(Entry{game, std::move(top_)});
}

Game History::pop() {
  if (top_ == nullptr) {
    throw Refusal("There is no move to take back.");
  }
  const std::unique_ptr<Entry> entry = std::move(top_);
  top_ = std::move(entry->below);
  return entry->game;
}

void History::clear() { top_.reset(); }
