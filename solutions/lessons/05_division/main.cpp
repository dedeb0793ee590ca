#include <iostream>

int main() {
  int firstBag = 20;
  int secondBag = 13;
  int players = 7;

  int beans = firstBag + secondBag;
  int each = beans / players;
  int leftOver = beans % players;

  std::cout << "Each player: " << each << "\n";
  std::cout << "Left over: " << leftOver << "\n";
}
