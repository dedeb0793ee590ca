// This file is given to you. Read it, but do not change it.
#include <iostream>
#include <vector>

// These are in dice.cpp.
std::vector<int> highToLow(std::vector<int> dice);
int countAtLeast(const std::vector<int>& dice, int limit);
bool allEven(const std::vector<int>& dice);

int main() {
  int limit = 0;
  std::cin >> limit;
  std::vector<int> dice;
  int next = 0;
  while (std::cin >> next) {
    dice.push_back(next);
  }
  std::cout << "highToLow:";
  for (int die : highToLow(dice)) {
    std::cout << " " << die;
  }
  std::cout << "\ncountAtLeast: " << countAtLeast(dice, limit) << "\n";
  std::cout << "allEven: " << allEven(dice) << "\n";
}
