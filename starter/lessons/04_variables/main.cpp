#include <iostream>

int main() {
  int left = 7;
  int right = left;
  left = left - 3;
  right = right + left * 2;

  // TODO: what is in right now?
  int guess = 0;
  std::cout << "My guess: " << guess << "\n";
  std::cout << "Right pile: " << right << "\n";

  // TODO: swap the values of left and right.

  std::cout << "After the swap: " << left << " and " << right << "\n";
}
