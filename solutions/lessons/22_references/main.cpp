// This file is given to you. Read it, but do not change it.
#include <iostream>
#include <vector>

// These are in piles.cpp.
int totalOf(const std::vector<int>& piles);
bool take(std::vector<int>& piles, int pile, int beans);

int main() {
  std::vector<int> piles = {3, 4, 5};
  int pile = 0;
  int beans = 0;
  while (std::cin >> pile >> beans) {
    if (take(piles, pile, beans)) {
      std::cout << "Taken.";
    } else {
      std::cout << "Refused.";
    }
    std::cout << " Piles: " << piles[0] << " " << piles[1] << " " << piles[2];
    std::cout << ". Total: " << totalOf(piles) << "\n";
  }
}
