#include <iostream>
#include <map>
#include <string>

int main() {
  std::map<std::string, int> scores;
  std::string command;
  std::string name;
  while (std::cin >> command >> name) {
    if (command == "win") {
      int points = 0;
      std::cin >> points;
      scores[name] += points;
    } else if (scores.contains(name)) {
      std::cout << name << " has " << scores[name] << ".\n";
    } else {
      std::cout << name << " has not played.\n";
    }
  }
  for (const auto& [player, points] : scores) {
    std::cout << player << ": " << points << "\n";
  }
}
