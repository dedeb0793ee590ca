// This file is given to you. Read it, but do not change it.
#include <iostream>

#include "players.h"

int main() {
  std::vector<std::unique_ptr<Player>> table;
  std::string kind;
  while (std::cin >> kind) {
    if (!seat(table, makePlayer(kind))) {
      std::cout << "No such player: " << kind << "\n";
    }
  }
  for (const std::unique_ptr<Player>& player : table) {
    std::cout << player->name() << " takes " << player->take() << "\n";
  }
  int count = table.size();
  table.clear();  // This deletes every player.
  std::cout << "Gone: " << count << "\n";
}
