// This file is given to you. Read it, but do not change it.
#include <iostream>
#include <vector>

// These are in piles.cpp.
int* largestPile(std::vector<int>& piles);
bool takeOne(int* pile);

int main() {
  std::vector<int> piles;
  int beans = 0;
  while (std::cin >> beans) {
    piles.push_back(beans);
  }
  if (takeOne(largestPile(piles))) {
    std::cout << "Took one.\n";
  } else {
    std::cout << "No pile.\n";
  }
  std::cout << "Piles:";
  for (int pile : piles) {
    std::cout << " " << pile;
  }
  std::cout << "\n";
}
