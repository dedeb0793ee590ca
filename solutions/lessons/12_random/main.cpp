#include <cstdlib>
#include <iostream>

int main() {
  int seed = 0;
  int count = 0;
  std::cin >> seed >> count;
  std::srand(seed);
  while (count > 0) {
    int card = std::rand() % 21 + 1;
    std::cout << "Card: " << card << "\n";
    --count;
  }
}
