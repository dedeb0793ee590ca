#include <iostream>

int main() {
  int faces = 0;
  int target = 0;
  std::cin >> faces >> target;
  // TODO: try every pair of dice.
}
