#include <iostream>
#include <vector>

const int kDice = 5;
const int kFaces = 6;

// Position 4 tells how many dice show a 4, and so on.
std::vector<int> countFaces(const std::vector<int>& dice) {
  std::vector<int> counts(kFaces, 0);
  for (int die : dice) {
    ++counts[die];
  }
  return counts;
}

int longestRun(const std::vector<int>& dice) {
  std::vector<int> counts = countFaces(dice);
  int longest = 0;
  int length = 0;
  for (int face = 1; face <= kFaces; ++face) {
    if (counts[face] == 1) {
      ++length;
    } else {
      longest = 0;
    }
    if (length > longest) {
      longest = length;
    }
  }
  return longest;
}

int main() {
  std::vector<int> dice(kDice, 1);
  for (int& die : dice) {
    std::cin >> die;
  }
  std::cout << "Longest run: " << longestRun(dice) << "\n";
}
