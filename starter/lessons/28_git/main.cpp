#include <iostream>
#include <vector>

int main() {
  std::vector<int> piles(3, 0);
  std::cin >> piles[0] >> piles[1] >> piles[2];
  // TODO: add one line of output at a time, and commit.
}
