#include <iostream>

int main() {
  int you = 0;
  int computer = 0;
  std::cin >> you >> computer;
  if (you > 42) {
    std::cout << "You bust.\n";
  } else if (computer > 42) {
    std::cout << "The computer busts.\n";
  } else if (you > computer) {
    std::cout << "You win.\n";
  } else if (computer > you) {
    std::cout << "The computer wins.\n";
  } else {
    std::cout << "It's a draw.\n";
  }
}
