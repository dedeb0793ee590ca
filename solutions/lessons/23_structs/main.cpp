#include <iostream>
#include <string>
#include <vector>

struct Player {
  std::string name;
  int won = 0;
  int lost = 0;
};

int scoreOf(const Player& player) { return player.won - player.lost; }

void showResults(const std::vector<Player>& players) {
  int count = players.size();
  int winner = 0;
  for (int i = 1; i < count; ++i) {
    if (scoreOf(players[i]) > scoreOf(players[winner])) {
      winner = i;
    }
  }
  int best = scoreOf(players[winner]);
  std::cout << players[winner].name << " wins with " << best << ".\n";
  for (int i = 0; i < count; ++i) {
    if (i != winner) {
      std::cout << players[i].name << " is " << best - scoreOf(players[i]) << " behind.\n";
    }
  }
}

int main() {
  std::vector<Player> players;
  Player player;
  while (std::cin >> player.name >> player.won >> player.lost) {
    players.push_back(player);
  }
  if (players.size() == 0) {
    std::cout << "No players.\n";
  } else {
    showResults(players);
  }
}
