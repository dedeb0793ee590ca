#include <iostream>
#include <stdexcept>

void take(int& pile, int beans) {
  if (beans < 1 || beans > 3) {
    throw std::invalid_argument("Take 1, 2 or 3.");
  }
  if (beans > pile) {
    throw std::out_of_range("Not enough beans.");
  }
  pile -= beans;
}

void tryToTake(int& pile, int beans) {
  try {
    take(pile, beans);
  } catch (const std::exception& error) {
    std::cout << error.what() << "\n";
  }
}
