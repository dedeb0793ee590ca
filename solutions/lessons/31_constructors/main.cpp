// This file is given to you. Read it, but do not change it.
#include <iostream>

#include "die.h"

void show(const Die& die) {
  std::cout << die.value() << " of " << die.faces();
  if (die.isHighest()) {
    std::cout << ", the highest";
  }
  std::cout << "\n";
}

int main() {
  int faces = 0;
  int value = 0;
  std::cin >> faces >> value;
  std::cout << "Yours: ";
  show(Die(faces, value));
  std::cout << "Usual: ";
  show(Die());
}
