#include <cctype>
#include <iostream>
#include <sstream>
#include <string>

void showMove(std::string line) {
  std::istringstream words(line);
  char letter = ' ';
  int beans = 0;
  std::string rest;
  bool hasTwoParts = words >> letter >> beans && !(words >> rest);
  if (!hasTwoParts || !std::isalpha(letter) || beans < 0) {
    std::cout << "Not a move.\n";
    return;
  }
  int pile = std::toupper(letter) - 'A';
  std::cout << "Pile " << pile << ", take " << beans << "\n";
}

int main() {
  std::string line;
  while (std::getline(std::cin, line)) {
    showMove(line);
  }
}
