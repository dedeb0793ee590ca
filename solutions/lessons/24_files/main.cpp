// This file is given to you. Read it, but do not change it.
#include <iostream>
#include <string>
#include <vector>

// These are in storage.cpp.
bool savePiles(const std::string& name, const std::vector<int>& piles);
bool loadPiles(const std::string& name, std::vector<int>& piles);

int main() {
  std::vector<int> piles = {3, 4, 5};
  std::string command;
  while (std::cin >> command) {
    std::string name;
    int beans = 0;
    if (command == "add" && std::cin >> beans) {
      piles.push_back(beans);
    } else if (command == "save" && std::cin >> name && !savePiles(name, piles)) {
      std::cout << "Cannot save.\n";
    } else if (command == "load" && std::cin >> name && !loadPiles(name, piles)) {
      std::cout << "Cannot load.\n";
    }
    std::cout << "Piles:";
    for (int pile : piles) {
      std::cout << " " << pile;
    }
    std::cout << "\n";
  }
}
