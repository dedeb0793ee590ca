#include <vector>

int totalOf(const std::vector<int>& piles) {
  int total = 0;
  for (int beans : piles) {
    total += beans;
  }
  return total;
}

bool take(std::vector<int>& piles, int pile, int beans) {
  // This comes first: piles[pile] may be used only if it exists.
  int count = piles.size();
  if (pile < 0 || pile >= count) {
    return false;
  }
  int& chosen = piles[pile];
  if (beans < 1 || beans > chosen) {
    return false;
  }
  chosen -= beans;
  return true;
}
