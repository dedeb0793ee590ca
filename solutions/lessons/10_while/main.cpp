#include <iostream>

int main() {
  int beans = 0;
  std::cin >> beans;
  int turns = 0;
  while (beans >= 3) {
    beans -= 3;
    ++turns;
    std::cout << "Left: " << beans << "\n";
  }
  std::cout << "Turns: " << turns << "\n";
}
