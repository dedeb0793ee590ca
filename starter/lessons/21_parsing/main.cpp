#include <cctype>
#include <iostream>
#include <sstream>
#include <string>

void showMove(std::string line) {
  // TODO: this works only for a line like B2.
  int pile = line[0] - 'A';
  int beans = line[1] - '0';
  std::cout << "Pile " << pile << ", take " << beans << "\n";
}

int main() {
  std::string line;
  while (std::getline(std::cin, line)) {
    showMove(line);
  }
}
