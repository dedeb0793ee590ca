#include <iostream>

int main() {
  int left = 7;
  int right = left;
  left = left - 3;
  right = right + left * 2;

  int guess = 15;
  std::cout << "My guess: " << guess << "\n";
  std::cout << "Right pile: " << right << "\n";

  // The third variable keeps the value that the next line replaces.
  int oldLeft = left;
  left = right;
  right = oldLeft;
  std::cout << "After the swap: " << left << " and " << right << "\n";
}
