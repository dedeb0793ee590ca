#include <iostream>

int main() {
  int firstBag = 20;
  int secondBag = 13;
  int players = 7;

  // TODO: replace each 0 with a calculation.
  int each = 0;
  int leftOver = 0;

  std::cout << "Each player: " << each << "\n";
  std::cout << "Left over: " << leftOver << "\n";
}
