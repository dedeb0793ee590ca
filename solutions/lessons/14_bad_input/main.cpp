#include <iostream>
#include <sstream>
#include <string>

int main() {
  bool hasAnswer = false;
  std::string line;
  while (!hasAnswer && std::getline(std::cin, line)) {
    std::istringstream words(line);
    int beans = 0;
    std::string rest;
    // A good line has a number, and nothing after it.
    if (!(words >> beans) || words >> rest) {
      std::cout << "That is not a number.\n";
    } else if (beans < 1 || beans > 3) {
      std::cout << "Take 1, 2 or 3.\n";
    } else {
      std::cout << "You take " << beans << ".\n";
      hasAnswer = true;
    }
  }
  if (!hasAnswer) {
    std::cout << "No answer.\n";
  }
}
