#include <iostream>
#include <vector>

const int kFaces = 6;

int main() {
  std::vector<int> dice;
  // Position 0 is not used, so that a face is its own position.
  std::vector<int> counts(kFaces + 1, 0);
  int die = 0;
  while (std::cin >> die) {
    dice.push_back(die);
    ++counts[die];
  }

  std::cout << "Backwards:";
  int size = dice.size();
  for (int i = size - 1; i >= 0; --i) {
    std::cout << " " << dice[i];
  }
  std::cout << "\n";

  for (int face = 1; face <= kFaces; ++face) {
    if (counts[face] > 0) {
      std::cout << face << ": " << counts[face] << "\n";
    }
  }
}
