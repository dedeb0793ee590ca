#include <cstdlib>
#include <iostream>

int main() {
  int seed = 0;
  int count = 0;
  std::cin >> seed >> count;
  // TODO: fix the two bugs.
  while (count > 0) {
    std::srand(seed);
    int card = std::rand() % 21;
    std::cout << "Card: " << card << "\n";
    --count;
  }
}
