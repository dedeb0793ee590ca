// This file is given to you. Read it, but do not change it.
#include <iostream>
#include <vector>

#include "entries.h"

void show(const Entry& entry, const std::vector<int>& dice) {
  std::cout << entry.name() << ": " << entry.score(dice) << "\n";
}

int main() {
  std::vector<int> dice(5, 1);
  for (int& die : dice) {
    std::cin >> die;
  }
  show(Chance(), dice);
  show(Faces("twos", 2), dice);
  show(Faces("fives", 5), dice);
  show(AllTheSame(), dice);
}
