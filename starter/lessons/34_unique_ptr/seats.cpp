#include <utility>

#include "players.h"

std::unique_ptr<Player> makePlayer(const std::string& kind) {
  // TODO
  return nullptr;
}

bool seat(std::vector<std::unique_ptr<Player>>& table, std::unique_ptr<Player> player) {
  // TODO
  return false;
}
