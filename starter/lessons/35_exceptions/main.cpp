// This file is given to you. Read it, but do not change it.
#include <iostream>
#include <stdexcept>

// These are in moves.cpp.
void take(int& pile, int beans);
void tryToTake(int& pile, int beans);

// Says so if take() does not throw the right types.
void testTypes() {
  int pile = 1;
  try {
    take(pile, 0);
    std::cout << "take(pile, 0) did not throw.\n";
  } catch (const std::invalid_argument&) {
    pile = 1;
  }
  try {
    take(pile, 2);
    std::cout << "take(pile, 2) did not throw for a pile of 1.\n";
  } catch (const std::out_of_range&) {
    return;
  }
}

int main() {
  testTypes();
  int pile = 5;
  int beans = 0;
  while (std::cin >> beans) {
    tryToTake(pile, beans);
    std::cout << "Left: " << pile << "\n";
  }
}
