#include <iostream>
#include <vector>

int main() {
  std::vector<int> piles(3, 0);
  std::cin >> piles[0] >> piles[1] >> piles[2];
  int total = 0;
  int largest = 0;
  int empty = 0;
  for (int beans : piles) {
    total += beans;
    if (beans > largest) {
      largest = beans;
    }
    if (beans == 0) {
      ++empty;
    }
  }
  std::cout << "Beans: " << total << "\n";
  std::cout << "Largest: " << largest << "\n";
  std::cout << "Empty piles: " << empty << "\n";
}
