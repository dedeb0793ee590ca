#include <utility>

#include "players.h"

std::unique_ptr<Player> makePlayer(const std::string& kind) {
  if (kind == "careful") {
    return std::make_unique<Careful>();
  }
  if (kind == "greedy") {
    return std::make_unique<Greedy>();
  }
  return nullptr;
}

bool seat(std::vector<std::unique_ptr<Player>>& table, std::unique_ptr<Player> player) {
  if (player == nullptr) {
    return false;
  }
  table.push_back(std::move(player));
  return true;
}
