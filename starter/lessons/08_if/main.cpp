#include <iostream>

int main() {
  int you = 0;
  int computer = 0;
  std::cin >> you >> computer;
  if (you > 42) {
    std::cout << "You bust.\n";
  }
  // TODO: add the other four rows.
}
