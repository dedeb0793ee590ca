// This file is given to you. Read it, but do not change it.
#include <iostream>
#include <vector>

#include "dice.h"

int main() {
  std::vector<int> dice;
  int die = 0;
  while (std::cin >> die) {
    dice.push_back(die);
  }
  std::cout << "Sum: " << sumOf(dice) << "\n";
  std::cout << "Ones: " << countOf(dice, 1) << "\n";
  std::cout << "Sixes: " << countOf(dice, 6) << "\n";
}
