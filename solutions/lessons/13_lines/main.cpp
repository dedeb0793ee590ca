#include <iostream>
#include <string>

int main() {
  int cards = 0;
  std::string line;
  while (std::getline(std::cin, line)) {
    if (line == "n" || line == "no") {
      break;
    }
    if (line == "y" || line == "yes") {
      std::cout << "One more card.\n";
      ++cards;
    } else {
      std::cout << "Please type y or n.\n";
    }
  }
  std::cout << "Cards: " << cards << "\n";
}
